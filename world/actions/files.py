from collections.abc import Mapping, Sequence
from typing import Any

from django import forms

from campaigns.models import Campaign
from cards.models import Printing
from rulebook import french
from tables import archives
from tables.journal import Recorder
from tables.models import Picture
from world.actions.entries import sketch
from world.models import EntryCard, WorldEntry
from world.queries import entries
from world.queries.files import EntryData

Kind = WorldEntry.Kind


class _CardData(forms.Form):
    printing = forms.CharField()
    role = forms.ChoiceField(choices=EntryCard.Role.choices)
    quantity = forms.IntegerField(min_value=1, max_value=100_000)


def load(
    rec: Recorder,
    campaign: Campaign,
    records: list[dict[str, Any]],
    printings: Mapping[str, Printing],
    *,
    reuse: bool,
) -> list[WorldEntry]:
    """One entry for each record. A reused one stays as it is. Writes no line."""
    found, made, cards = [], {}, []
    for rank, record in enumerate(records):
        fields = archives.checked(EntryData(record), f"entrée {rank + 1}")
        entry = (
            entries.named(campaign.pk, fields["name"], [fields["kind"]], fields["plane"]) if reuse else None
        )
        if not entry:
            entry = made[rank] = sketch(campaign, **fields)
            entry.former_names = [str(name) for name in _listed(record, "former_names")]
            entry.keys += [french.fold(name) for name in entry.former_names]
            if record.get("picture"):
                entry.picture = Picture.objects.create(
                    table=rec.table, data=archives.picture(record["picture"])
                )
            for line in archives.records({"cards": [], **record}, "cards"):
                card = archives.checked(_CardData(line), f"une carte de « {entry.name} »")
                if card["printing"] not in printings:
                    raise archives.damaged(f"« {entry.name} » cite une carte inconnue")
                cards.append(EntryCard(entry=entry, **{**card, "printing": printings[card["printing"]]}))
        found.append(entry)
    for rank, entry in made.items():
        if (parent := records[rank].get("parent")) is not None:
            entry.parent_id = cited(found, parent, [Kind.PLACE], entry.name).pk
        entry.factions = [
            cited(found, each, [Kind.FACTION], entry.name).pk for each in _listed(records[rank], "factions")
        ]
    rec.create_all(list(made.values()))
    EntryCard.objects.bulk_create(cards)
    return found


def cited(found: Sequence[WorldEntry], rank: object, kinds: Sequence[str], by: str) -> WorldEntry:
    if not isinstance(rank, int) or not 0 <= rank < len(found) or found[rank].kind not in kinds:
        raise archives.damaged(f"« {by} » cite une entrée inconnue")
    return found[rank]


def _listed(record: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(found := record.get(key, []), list):
        raise archives.damaged(f"« {key} » doit être une liste")
    return found
