"""One deck's figures: its lands, its curve, and the réserve cards that would make it legal."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from cards import basics, decklist
from cards.models import Printing
from cards.picks import Pick
from characters.collection.queries import stacks
from characters.models import Copy, Deck
from characters.queries.figures import DeckStatus
from rulebook import decks
from rulebook.terms import CardType, Colour, Zone

_FIXES_SHOWN = 8


@dataclass(frozen=True)
class Land:
    colour: str
    name: str
    listed: int
    spare: int


@dataclass(frozen=True)
class Row:
    stack: stacks.Stack
    in_skill: bool  # For this deck, which may be an ally's.
    off_colour: bool


def listed(copies: QuerySet[Copy], deck: Deck) -> QuerySet[Copy]:
    return copies.filter(decks__contains=[deck.pk])


def picks(copies: QuerySet[Copy], deck: Deck) -> list[Pick]:
    counts = Counter(listed(copies, deck).values_list("printing", flat=True))
    printings = Printing.objects.filter(pk__in=counts).select_related("card").order_by("pk")
    return [Pick(printing, counts[printing.pk]) for printing in printings]


def bonus_cards(copies: QuerySet[Copy]) -> QuerySet[Copy]:
    """Those of the decks and the réserve that add to a characteristic."""
    return copies.filter(zone=Zone.RESERVE, lender=None).exclude(characteristic="")


def spare(copies: QuerySet[Copy], deck: Deck) -> QuerySet[Copy]:
    return copies.filter(zone=Zone.RESERVE).exclude(decks__contains=[deck.pk])


def without_steppers(copies: QuerySet[Copy]) -> QuerySet[Copy]:
    return copies.exclude(printing__card__in=basics.CARD_IDS.values())


def rows(found: list[stacks.Stack], deck: Deck, colours: str) -> list[Row]:
    cards = [_as_card(stack.copy, deck) for stack in found]
    return [
        Row(stack, card.in_skill, not decks.fits_colours(card.colours, colours, card.is_land))
        for stack, card in zip(found, cards, strict=True)
    ]


def lands(copies: QuerySet[Copy], deck: Deck, always: str) -> list[Land]:
    """The basic lands owned, and those of the colours in `always`."""
    owned = copies.filter(zone=Zone.RESERVE, printing__card__in=basics.CARD_IDS.values())
    counts = Counter((card, deck.pk in ids) for card, ids in owned.values_list("printing__card", "decks"))
    printings = basics.lands()
    found = [
        Land(colour, land.card.name, counts[land.card_id, True], counts[land.card_id, False])
        for colour, land in ((colour.value, printings[colour]) for colour in Colour)
    ]
    return [land for land in found if land.listed or land.spare or land.colour in always]


def curve(copies: QuerySet[Copy], deck: Deck) -> list[decklist.Bar]:
    spells = listed(copies, deck).exclude(printing__card__types__contains=[CardType.LAND.value])
    spells = spells.exclude(printing__card__types=[], printing__card__mana_cost="")
    return decklist.curve(spells.values_list("printing__card__mana_value", flat=True))


def remedies(copies: QuerySet[Copy], status: DeckStatus, colours: str) -> list[Row]:
    """Réserve cards that each bring the deck closer to legal, those in skill first."""
    deck, legality = status.deck, status.legality
    if legality.size >= legality.minimum and not legality.missing_in_skill:
        return []
    candidates = spare(copies, deck)
    if legality.minimum - legality.size <= legality.missing_in_skill:
        candidates = candidates.filter(
            Q(ally_skills__contains=[deck.ally_id]) if deck.ally_id else Q(in_skill=True)
        )
    helping = [
        s for s in stacks.of(candidates) if decks.helps(legality, _as_card(s.copy, deck), colours=colours)
    ]
    return sorted(rows(helping, deck, colours), key=lambda row: not row.in_skill)[:_FIXES_SHOWN]


def _as_card(copy: Copy, deck: Deck) -> decks.DeckCard:
    card = copy.printing.card
    in_skill = deck.ally_id in copy.ally_skills if deck.ally_id else copy.in_skill
    return decks.DeckCard(
        card.name, card.colours, in_skill and not card.is_basic, card.is_basic, card.is_land
    )
