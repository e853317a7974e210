"""Every change to a Voleur game."""
