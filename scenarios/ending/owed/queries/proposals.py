"""Cards that would settle a debt."""

from random import Random

from cards.access import Scope
from cards.models import Printing
from cards.picks import Pick
from characters.models import Copy
from rulebook import dues
from rulebook.terms import CardType, Zone
from scenarios.ending.models import Debt
from scenarios.ending.owed.queries import debts
from shops.box.queries import locations
from shops.proposals.queries import rewards
from shops.proposals.queries.pool import Source
from tables.models import User


def drawn(debt: Debt, owner: User, source: str, seed: int) -> list[Pick]:
    """From the MJ's box or the catalogue. There may be too few."""
    draw = f"{debt.pk}:{seed}"
    if debt.grade == dues.PLANE_CARD:
        return _planes(debt, owner, source, Random(draw))
    return rewards.cards(
        owner,
        plane=debt.plane,
        rarity=debt.grade,
        character=debt.character,
        count=debt.left,
        source=source,
        seed=draw,
    )


def _planes(debt: Debt, owner: User, source: str, random: Random) -> list[Pick]:
    """Those that the character lacks, the scenario's plan first."""
    held = debt.character.copies.filter(zone=Zone.PLANES).values("printing__card")
    cards = Scope(owner.pk, all_typed=True).cards().filter(types__contains=[CardType.PLANE], archived=False)
    rows = Printing.objects.filter(card__in=cards.exclude(pk__in=held)).select_related("card").order_by("pk")
    if source == Source.BOX:
        spare = locations.owned(owner.pk) - locations.promised(owner.pk)
        rows = rows.filter(pk__in=locations.cards_of(owner.pk).values("printing"), card__in=list(spare))
    found = list({printing.card_id: printing for printing in rows}.values())
    random.shuffle(found)
    found.sort(key=lambda printing: bool(debt.plane) and printing.plane != debt.plane)
    return [Pick(printing) for printing in found[: debt.left]]


def lost(debt: Debt) -> list[Copy]:
    """The character's own losses that fit, those in skill first, and no more of one card than is owed."""
    fitting = [
        copy
        for copy in debts.lost_cards(debt.character)
        if not debts.faults(debt, [debts.offered(copy.printing, copy.plane)])
        and (copy.in_skill or not debt.in_skill)
    ]
    alike: dict[object, list[Copy]] = {}
    for copy in sorted(fitting, key=lambda copy: not copy.in_skill):
        alike.setdefault((copy.printing_id, copy.in_skill, copy.characteristic), []).append(copy)
    return [copy for same in alike.values() for copy in same[: debt.left]]
