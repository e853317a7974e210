"""Whether the cards that the MJ hands over are those that were owed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulebook import decks, french, harvest
from rulebook.terms import Rarity

PLANE_CARD = "plane"  # Owed in place of a rarity.


@dataclass(frozen=True)
class Offered:
    name: str
    grade: str  # A Rarity, or PLANE_CARD.
    plane: str = ""
    colours: str = ""
    is_land: bool = False


def named(grade: str, cards: int) -> str:
    if grade == PLANE_CARD:
        return french.count(cards, "carte de plan", "cartes de plan")
    return harvest.named(grade, cards)


def faults(
    cards: Sequence[Offered], *, owed: int, grade: str, plane: str, colours: str | None
) -> Iterator[str]:
    """`colours` binds only cards owed in skill. A card of no plan can come from any."""
    if len(cards) > owed:
        yield f"Il y a {french.count(len(cards), 'carte')} pour {named(grade, owed)}."
    for card in dict.fromkeys(cards):
        if card.grade != grade:
            yield f"{card.name} ne compte pas pour {named(grade, 1)}."
        elif plane and card.plane not in ("", plane) and grade not in (Rarity.BASIC, PLANE_CARD):
            yield f"{card.name} vient {french.of(card.plane)}, pas {french.of(plane)}."
        elif colours is not None and not decks.fits_colours(card.colours, colours, card.is_land):
            yield f"{card.name} n’est pas dans les couleurs du personnage."
