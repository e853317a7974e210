"""Accounts: the first administrator, invited MJs, passwords and sessions."""
