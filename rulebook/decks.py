"""When a deck is legal."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rulebook import french
from rulebook.house import DEFAULT, HouseRules

MOST_COPIES = 4
CURVE_TOP = 7


@dataclass(frozen=True)
class DeckCard:
    name: str
    colours: str = ""
    in_skill: bool = False
    is_basic: bool = False
    is_land: bool = False
    quantity: int = 1


@dataclass(frozen=True)
class Legality:
    size: int
    minimum: int
    in_skill: int
    off_colour: tuple[str, ...]
    too_many: tuple[str, ...]  # A warning only.

    @property
    def in_skill_needed(self) -> int:
        return half(self.size)

    @property
    def legal(self) -> bool:
        return self.size >= self.minimum and self.in_skill >= self.in_skill_needed and not self.off_colour

    @property
    def missing_in_skill(self) -> int:
        """In-skill cards to add: each one also grows the deck, and so the half that it must reach."""
        return max(0, half(self.minimum) - self.in_skill, self.size - 2 * self.in_skill)

    @property
    def fixes(self) -> list[str]:
        """What makes the deck legal, in French; empty when it is."""
        missing = max(0, self.minimum - self.size)
        skilled = self.missing_in_skill
        fixes = []
        if missing > skilled:
            among = f", dont {skilled} de compétence" if skilled else ""
            fixes.append(f"il manque {french.count(missing, 'carte')}{among}")
        elif skilled:
            swaps = swaps_needed(self)
            other = f" (ou {swaps} à étiqueter en compétence)" if 0 < swaps < skilled else ""
            fixes.append(f"il manque {french.count(skilled, 'carte')} de compétence{other}")
        if self.off_colour:
            fixes.append(f"hors couleurs, à retirer : {french.listing(self.off_colour)}")
        return [french.typeset(fix) for fix in fixes]


def minimum_size(seniority: int, fructifications: int, rules: HouseRules = DEFAULT) -> int:
    return max(rules.deck_floor, 40 + 2 * seniority - 2 * fructifications)


def half(size: int) -> int:
    return (size + 1) // 2


def fits_colours(card_colours: str, colours: str, is_land: bool = False) -> bool:
    """The card's own colours count, so a hybrid card needs both; lands and colourless cards pass."""
    return is_land or set(card_colours) <= set(colours)


def check(cards: Iterable[DeckCard], *, colours: str, minimum: int) -> Legality:
    held = [card for card in cards if card.quantity]
    copies: Counter[str] = Counter()
    for card in held:
        copies[card.name] += 0 if card.is_basic else card.quantity
    return Legality(
        size=sum(card.quantity for card in held),
        minimum=minimum,
        in_skill=sum(card.quantity for card in held if card.in_skill and not card.is_basic),
        off_colour=tuple(sorted({c.name for c in held if not fits_colours(c.colours, colours, c.is_land)})),
        too_many=tuple(sorted(name for name, number in copies.items() if number > MOST_COPIES)),
    )


def helps(legality: Legality, card: DeckCard, *, colours: str) -> bool:
    """Whether adding this card brings the deck closer to being legal."""
    if not fits_colours(card.colours, colours, card.is_land):
        return False
    if card.in_skill and not card.is_basic:
        return bool(legality.missing_in_skill) or legality.size < legality.minimum
    return legality.minimum - legality.size > legality.missing_in_skill


def spare_off_skill(legality: Legality) -> int:
    """Off-skill cards whose removal would restore the half; 0 if the deck would then be too small."""
    enough = 2 * legality.in_skill >= legality.minimum
    return max(0, legality.size - 2 * legality.in_skill) if enough else 0


def swaps_needed(legality: Legality) -> int:
    """Off-skill cards to replace with in-skill ones: about half as many as adding alone would take."""
    return max(0, legality.in_skill_needed - legality.in_skill) if legality.size >= legality.minimum else 0


def curve(mana_values: Iterable[int]) -> list[int]:
    """Cards by mana value, from 0 to `CURVE_TOP` and above."""
    counts = Counter(min(value, CURVE_TOP) for value in mana_values)
    return [counts[value] for value in range(CURVE_TOP + 1)]
