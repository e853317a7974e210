"""What cards add to a characteristic."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from rulebook import french, lexicon, topics
from rulebook.terms import CardType, Characteristic
from rulebook.wares import CardFacts

IN_RESERVE = 1
IN_BARDA = 3
CLASS_ITEM_CHARISMA = 1


def may_carry_characteristic(types: Collection[str]) -> bool:
    return not {CardType.CREATURE, CardType.LAND, CardType.PLANE} & set(types)


def evoked(card: CardFacts) -> str:
    """The characteristic that a card's name, or else its effect, suggests. One of no known type has none."""
    if not card.types or not may_carry_characteristic(card.types):
        return ""
    names = french.fold(f"{card.name} {card.name_en}")
    named = (each for each in topics.CHARACTERISTICS if topics.pattern(each.names).search(names))
    done = (each for each in topics.CHARACTERISTICS if each.effect and re.search(each.effect, card.text_en))
    return next((each.cues for each in chain(named, done)), "")


def _hinted(card: CardFacts) -> str:
    words = french.fold(card.name_en or card.name).split()
    loosely = (which for which, hints in lexicon.CHARACTERISTICS.items() if not hints.isdisjoint(words))
    return evoked(card) or next(loosely, "")


def propose(cards: Sequence[CardFacts], count: int, given: Iterable[str] = ()) -> dict[int, str]:
    """A characteristic for `count` of these copies, by rank, beside those already `given`.

    Cards whose name evokes one come first, and the others even out the five. The copies of a card go
    together, unless nothing else makes up the number.
    """
    alike: dict[str, list[int]] = defaultdict(list)
    for rank, card in enumerate(cards):
        if card.types and may_carry_characteristic(card.types):
            alike[card.name].append(rank)
    waiting, totals, chosen = list(alike.values()), Counter(given), dict[int, str]()
    hints = {ranks[0]: _hinted(cards[ranks[0]]) for ranks in waiting}

    def reluctance(ranks: list[int]) -> tuple[bool, bool, int, int]:
        hint = hints[ranks[0]]
        return len(ranks) > count - len(chosen), not hint, totals[hint], len(ranks)

    while waiting and (left := count - len(chosen)) > 0:
        ranks = min(waiting, key=reluctance)
        waiting.remove(ranks)
        which = hints[ranks[0]] or min(Characteristic, key=totals.__getitem__).value
        totals[which] += len(ranks[:left])
        chosen |= dict.fromkeys(ranks[:left], which)
    return chosen


class Held(NamedTuple):
    """A card of a deck or the réserve, or a barda item that is present."""

    name: str
    in_barda: bool = False
    characteristic: str = ""
    borrowed: bool = False
    class_linked: bool = False
    attack: int = 0
    defence: int = 0


def parts(cards: Iterable[Held]) -> defaultdict[str, list[tuple[str, int]]]:
    """What each card adds, by characteristic, "attack" and "defence"."""
    found = defaultdict(list)
    for card in cards:
        if card.characteristic and not card.borrowed:
            part = (f"{card.name} (barda)", IN_BARDA) if card.in_barda else (card.name, IN_RESERVE)
            found[card.characteristic].append(part)
        if card.in_barda and card.class_linked and not card.borrowed:
            found[Characteristic.CHARISMA].append((f"{card.name} (classe)", CLASS_ITEM_CHARISMA))
        for key, points in (("attack", card.attack), ("defence", card.defence)):
            if card.in_barda and points:
                found[key].append((card.name, points))
    return found
