"""Cards that the MJ owes a character."""

from collections import Counter
from random import Random

from django.db.models import Q

from cards import basics
from cards.picks import Pick
from characters.models import Character
from rulebook import decks, drawing
from rulebook.drawing import Candidate
from rulebook.terms import Rarity
from shops.proposals.queries import pool
from tables.models import User


def cards(
    owner: User,
    *,
    plane: str = "",
    rarity: str = "",
    character: Character | None = None,
    count: int,
    source: str = pool.Source.CATALOGUE,
    seed: int | str,
) -> list[Pick]:
    """Up to `count` cards in the character's colours: those of the plan first, and then those in skill."""
    kinds = Q(is_basic=rarity == Rarity.BASIC)
    if character and rarity == Rarity.BASIC:
        kinds &= Q(pk__in=[basics.CARD_IDS[colour] for colour in character.colours or basics.CARD_IDS])
    elif character:
        kinds &= pool.within(character.colours)
    party = [character] if character else []
    found = pool.candidates(
        owner.pk, source, kinds, plane=plane, rarities=[rarity] if rarity else [], party=party
    )
    ranking = [card for _, card in drawing.ranked(found, _weight, Random(seed))]
    ranking.sort(key=lambda card: (not card.native, not card.in_skill))
    most = count if rarity == Rarity.BASIC else decks.MOST_COPIES
    # One of each before a second of any.
    drawn = [card for copy in range(most) for card in ranking[:count] if copy < card.copies(most)][:count]
    printings = pool.printings_of(drawn)
    return [Pick(printings[key], quantity) for key, quantity in Counter(card.id for card in drawn).items()]


def _weight(card: Candidate) -> float:
    return drawing.familiarity(card) * (0.2 if card.is_unique else 1)
