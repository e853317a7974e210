"""Carrying a KO character."""

from rulebook.terms import Weight

_ORDER = list(Weight)


def can_carry(carrier: str, carried: str) -> bool:
    """One can carry someone up to one weight class above one's own."""
    return _ORDER.index(Weight(carried)) <= _ORDER.index(Weight(carrier)) + 1
