"""The cards that a character owns: browsing, tags, decks, the barda and recounts."""
