"""Seeded proposals of cards, from an MJ's box or from the catalogue."""
