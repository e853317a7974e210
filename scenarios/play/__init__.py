"""Running a scenario at the table."""
