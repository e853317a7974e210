"""Card lists in and out. A reader needs no database, but reads better with the catalogue's `Vocabulary`."""
