"""The sheet: reading it, explaining its numbers, changing it and printing it."""
