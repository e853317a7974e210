"""Shops, their stock, buying and selling, and the MJ's box of real cards."""
