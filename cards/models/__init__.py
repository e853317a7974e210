from cards.models.catalogue import Card, CardName, Printing

__all__ = ["Card", "CardName", "Printing"]
