from typing import Any

from django.db.models import Q

from world import forms
from world.models import EntryCard, WorldEntry


def factions(entry: WorldEntry) -> list[WorldEntry]:
    own = Q(pk__in=entry.factions) | Q(parts__in=entry.factions)
    return list(WorldEntry.objects.filter(own, campaign=entry.campaign_id, merged_into=None).distinct())


def cards(entry: WorldEntry) -> list[EntryCard]:
    own = EntryCard.objects.filter(Q(entry=entry) | Q(entry__merged_into=entry))
    return list(own.select_related("printing__card").order_by("role", "printing__card__folded"))


def context(entry: WorldEntry) -> dict[str, Any]:
    """For templates/world/fields.html."""
    return {
        "entry": entry,
        "entry_settings": forms.settings_form(entry),
        "factions": factions(entry),
        "faction_names": entry.campaign.world.filter(
            kind=WorldEntry.Kind.FACTION, merged_into=None
        ).values_list("name", flat=True),
        "entry_cards": cards(entry),
        "card_roles": EntryCard.Role.choices[::-1],
    }
