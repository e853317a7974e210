"""Cards that the MJ owes a character."""

from collections import Counter
from random import Random

from django.db.models import Q

from cards import basics
from cards.models import Printing
from cards.picks import Pick
from characters.models import Character
from rulebook import decks, drawing
from rulebook.drawing import Candidate
from rulebook.terms import Rarity, Zone
from shops.box.queries import locations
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
    """Up to `count` cards in the character's colours: at hand first, then of the plan, then in skill."""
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
    at_hand = [card for card in ranking if not card.missing][:count]
    lacked = [card for card in ranking if card.missing][:count]
    # One of each before a second of any.
    drawn = [
        card
        for cards in (at_hand, lacked)
        for copy in range(most)
        for card in cards
        if copy < card.copies(most)
    ]
    if source == pool.Source.BOTH:  # Last, more copies than the box has.
        drawn += [card for copy in range(most) for card in at_hand if copy >= card.copies(most)]
    drawn = drawn[:count]
    printings = pool.printings_of(drawn)
    return [Pick(printings[key], quantity) for key, quantity in Counter(card.id for card in drawn).items()]


def planes(character: Character, source: str, rng: Random, first: str = "") -> list[Printing]:
    """The cartes de plan that the character lacks: those at hand first, then those of this plan."""
    owner_id = character.campaign.mj_id
    held = character.copies.filter(zone=Zone.PLANES).values_list("printing__card", flat=True)
    spare = {} if source == pool.Source.CATALOGUE else locations.spare(owner_id)
    found = pool.planes(owner_id, source, rng, at_hand=spare, without=held)
    return sorted(found, key=lambda one: (one.card_id not in spare, bool(first) and one.plane != first))


def _weight(card: Candidate) -> float:
    return drawing.familiarity(card) * (0.2 if card.is_unique else 1)
