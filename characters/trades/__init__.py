"""Gifts, loans, sales and swaps between players."""
