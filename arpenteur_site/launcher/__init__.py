"""The `arpenteur` command. It prepares the environment that the settings read, so it runs before Django."""
