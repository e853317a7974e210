"""The game's rules as pure functions: no Django, no I/O, randomness passed in."""
