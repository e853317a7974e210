"""The MJ's grid, which ends a scenario in one entry."""
