"""Card lists in and out. Reading a list needs neither Django nor the catalogue; matching it does."""
