"""Enemy decks: the campaign's library, proposals, and how hard a fight should be."""
