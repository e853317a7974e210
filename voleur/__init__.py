"""A referee for the Voleur mode."""
