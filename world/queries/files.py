"""Entries inside a scenario's file: what was prepared, never who knows what."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django import forms

from tables import archives, prose
from tables.fields import NameField
from world.models import WorldEntry
from world.queries import editing, entries


class EntryData(forms.Form):
    kind = forms.ChoiceField(choices=WorldEntry.Kind.choices)
    name = NameField(max_length=120)
    plane = forms.CharField(max_length=60, required=False)
    text = forms.CharField(max_length=prose.LONGEST, required=False, strip=False)
    notes = forms.CharField(max_length=prose.LONGEST, required=False, strip=False)
    attitude = forms.ChoiceField(choices=WorldEntry.Attitude.choices)
    pin_x = forms.IntegerField(min_value=0, max_value=100, required=False)
    pin_y = forms.IntegerField(min_value=0, max_value=100, required=False)
    force = forms.IntegerField(min_value=0, max_value=99)
    defence = forms.IntegerField(min_value=0, max_value=99)
    max_life = forms.IntegerField(min_value=1, max_value=9999, required=False)


def dump(wanted: Iterable[WorldEntry]) -> tuple[list[dict[str, Any]], dict[UUID | None, int]]:
    """With the places around them and their factions. Also gives each one's rank in the list."""
    listed = list(dict.fromkeys(entry.whole for entry in wanted if not entry.whole.retired))
    related = {}
    for entry in listed:  # It grows meanwhile.
        related[entry] = (next(entries.holders(entry), None), editing.factions(entry))
        listed += [
            other for other in (related[entry][0], *related[entry][1]) if other and other not in listed
        ]
    ranks: dict[UUID | None, int] = {entry.pk: rank for rank, entry in enumerate(listed)}
    records = [
        {
            **{name: getattr(entry, name) for name in EntryData.base_fields},
            "former_names": [*entry.former_names, *entry.parts.values_list("name", flat=True)],
            "parent": ranks[parent.pk] if parent else None,
            "factions": [ranks[faction.pk] for faction in factions],
            "picture": archives.encode_bytes(entry.picture.data) if entry.picture else None,
            "cards": [
                {"printing": str(card.printing_id), "role": card.role, "quantity": card.quantity}
                for card in editing.cards(entry)
            ],
        }
        for entry, (parent, factions) in related.items()
    ]
    return records, ranks
