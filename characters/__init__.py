"""Character sheets, owned cards, barda, decks and trades."""
