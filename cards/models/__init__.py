from cards.models.catalogue import Card, Printing

__all__ = ["Card", "Printing"]
