"""Each player's form between two scenarios: harvest, upkeep, XP and occupations."""
