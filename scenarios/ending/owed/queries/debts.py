from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign
from cards.models import Printing
from characters.models import Character, Copy
from rulebook import dues
from rulebook.terms import Rarity
from scenarios.ending.models import Debt

_LOSSES = (Copy.Fate.PLAYED, Copy.Fate.LOST, Copy.Fate.DESTROYED)


def outstanding(campaign: Campaign | UUID) -> QuerySet[Debt]:
    return Debt.objects.filter(
        character__campaign=campaign, character__status=Character.Status.ACTIVE, left__gt=0
    ).select_related("character")


def lost_cards(character: Character) -> QuerySet[Copy]:
    rows = Copy.everything.filter(holder=character, retired=True, fate__in=_LOSSES, lender=None)
    return rows.select_related("printing__card").order_by("printing__card__folded", "pk")


def offered(printing: Printing, plane: str) -> dues.Offered:
    card = printing.card
    grade = dues.PLANE_CARD if card.is_plane else Rarity.BASIC if card.is_basic else printing.rarity
    return dues.Offered(card.name, grade, plane, card.colours, card.is_land)


def faults(debt: Debt, cards: Sequence[dues.Offered]) -> list[str]:
    colours = debt.character.colours if debt.in_skill else None
    return list(dues.faults(cards, owed=debt.left, grade=debt.grade, plane=debt.plane, colours=colours))
