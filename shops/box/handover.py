"""The real cards that must change hands for the table to match the sheets. It needs no box."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import F, Q, QuerySet

from campaigns.models import Campaign
from characters.models import Character, Copy
from rulebook import french
from shops.box import inventory
from tables.audience import MJ_ONLY
from tables.live import signals

# {copy id: id of the character who has the cardboard, or "" for the MJ}, in a form fit for JSON.
Hands = dict[str, str]


@dataclass
class Move:
    name: str
    detail: str
    copies: list[str] = field(default_factory=list)


@dataclass
class Errand:
    character: Character
    give: list[Move] = field(default_factory=list)
    take: list[Move] = field(default_factory=list)


def _copies(campaign: Campaign) -> QuerySet[Copy]:
    return Copy.everything.filter(holder__campaign=campaign)


def errands(campaign: Campaign) -> list[Errand]:
    gone = Q(retired=True) | Q(holder__retired=True)
    rows = (
        _copies(campaign)
        .filter((gone & Q(in_hands_of__isnull=False)) | (~gone & ~Q(in_hands_of=F("holder"))))
        .order_by("printing__card__folded", "pk")
        .values_list(
            *(
                "pk",
                "retired",
                "holder",
                "in_hands_of",
                "secret",
                "fate",
                "printing__card",
                "printing__card__name",
            )
        )
    )
    characters = Character.everything.filter(campaign=campaign).in_bulk()
    places = inventory.places_of(campaign.mj_id, {row[-2] for row in rows})
    found = {key: Errand(character) for key, character in characters.items()}
    moves: dict[tuple[UUID, bool], dict[tuple[UUID, str], Move]] = defaultdict(dict)
    for copy, retired, holder, hands, secret, fate, card, name in rows:
        giving = not (retired or characters[holder].retired)
        stored = ", ".join(place for place, _ in places[card] if place)
        if not giving:
            details = [Copy.Fate(fate).label if fate else "Annulée", stored]
        else:
            source = f"Des mains {french.of(characters[hands].name)}" if hands else stored
            details = ["En secret" if secret else "", source]
        detail = " · ".join(filter(None, details))
        group = moves[holder if giving else hands, giving]
        group.setdefault((card, detail), Move(name, detail)).copies.append(str(copy))
    for (character, giving), group in moves.items():
        (found[character].give if giving else found[character].take).extend(group.values())
    return [errand for errand in found.values() if errand.give or errand.take]


def record(campaign: Campaign, copy_ids: Collection[UUID], character: Character | None) -> Hands:
    """Note that these cards are now in this character's hands, or the MJ's. Returns where they were."""
    copies = _copies(campaign).filter(pk__in=copy_ids)
    before = {
        str(copy): str(hands or "")
        for copy, hands in copies.values_list("pk", "in_hands_of")
        if hands != (character and character.pk)
    }
    copies.update(in_hands_of=character)
    signals.send(campaign.pk, ["handover"], to=MJ_ONLY)
    return before


def revert(campaign: Campaign, before: Hands) -> None:
    for hands in set(before.values()):
        ids = [copy for copy in before if before[copy] == hands]
        _copies(campaign).filter(pk__in=ids).update(in_hands_of=hands or None)
    signals.send(campaign.pk, ["handover"], to=MJ_ONLY)
