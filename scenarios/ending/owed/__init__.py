"""The cards that the MJ owes, and their delivery."""
