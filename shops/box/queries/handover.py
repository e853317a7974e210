"""The real cards that must change hands for the table to match the sheets. It needs no box."""

from collections import defaultdict
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import F, Q, QuerySet

from campaigns.models import Campaign
from characters.models import Character, Copy
from rulebook import french
from shops.box.queries import inventory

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


def copies(campaign: Campaign) -> QuerySet[Copy]:
    return Copy.everything.filter(holder__campaign=campaign)


def errands(campaign: Campaign) -> list[Errand]:
    gone = Q(retired=True) | Q(holder__retired=True)
    rows = (
        copies(campaign)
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
