"""The ready-made characters that a campaign can still offer. No mission is in an offer."""

from dataclasses import dataclass

from campaigns.models import Campaign
from characters.access import IN_PLAY
from characters.models import Character
from characters.presets import material
from tables.models import Seat


@dataclass(frozen=True)
class Offer:
    key: str
    name: str
    race: str
    classes: str
    colours: str
    home_plane: str
    pitch: str


def is_free(character: Character, campaign: Campaign) -> bool:
    """Once it has played, the MJ may be running it for someone without a phone."""
    has_played = character.frozen_bonuses is not None or character.seniority > campaign.rules.start_seniority
    return character.is_active and not character.seat_id and not has_played


def absent(campaign: Campaign) -> list[Offer]:
    there = set(campaign.characters.values_list("preset", flat=True))
    return [_offer(preset) for key, preset in material.presets().items() if key not in there]


def for_player(campaign: Campaign) -> list[Offer]:
    there = {each.preset: each for each in campaign.characters.exclude(preset="").reverse()}
    return [
        _offer(preset, there.get(key))
        for key, preset in material.presets().items()
        if key not in there or is_free(there[key], campaign)
    ]


def waiting_seats(campaign: Campaign) -> list[Seat]:
    """The players who have no character."""
    busy = campaign.characters.filter(status__in=IN_PLAY, seat__isnull=False).values("seat")
    return list(Seat.objects.filter(table=campaign.pk, is_mj=False, removed=False).exclude(pk__in=busy))


def _offer(preset: material.Preset, made: Character | None = None) -> Offer:
    """As the MJ has left it, if it is `made` already."""
    who = made or preset.identity
    classes = ", ".join(made.classes) if made else preset.identity.class_name
    name = (made or preset).name
    return Offer(preset.key, name, who.race, classes, who.colours, who.home_plane, preset.pitch)
