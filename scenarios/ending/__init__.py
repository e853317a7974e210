"""Closing a scenario, the months that follow, and the chronicle."""
