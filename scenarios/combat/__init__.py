"""Fights, from their set-up to losses and loot."""
