"""Writing the world. It is preparation, outside the journal, but for its state, merges and deletions."""

from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from campaigns.models import Campaign
from cards.models import Printing
from cards.picks import Pick
from rulebook import french
from tables.audience import MJ_ONLY
from tables.errors import Invalid
from tables.journal import Recorder, action
from tables.journal.acting import lock
from tables.live import signals
from tables.models import Picture, Seat
from world import access
from world.models import EntryCard, Meeting, Note, WorldEntry
from world.queries import entries

# Told of an entry, a field and its former value, for what repeats that field elsewhere.
FOLLOWERS: list[Callable[[WorldEntry, str, Any], None]] = []
_SEEN = {"name", "plane", "text", "picture", "parent", "pin_x", "pin_y"}


def sketch(campaign: Campaign, kind: str, name: str, **fields: Any) -> WorldEntry:
    key = french.fold(name)
    return WorldEntry(campaign=campaign, kind=kind, name=name, folded=key, keys=[key], **fields)


def pick_or_add(
    campaign: Campaign, kinds: list[str], name: str, plane: str, rec: Recorder | None = None, **fields: Any
) -> WorldEntry | None:
    """Under the table's lock. A new one is of the first kind; with `rec`, an undo takes it away."""
    if not french.fold(name):
        return None
    if found := entries.named(campaign.pk, name, kinds, plane):
        return found
    made = sketch(campaign, kinds[0], name, plane=plane, **fields)
    if rec:
        return rec.create(made)
    made.save(force_insert=True)
    signals.send(campaign.pk, made.topics(), to=MJ_ONLY)
    return made


@transaction.atomic
def add(campaign: Campaign, *, kind: str, name: str, plane: str) -> WorldEntry:
    lock(campaign.pk)
    made = pick_or_add(campaign, [kind], name, plane)
    assert made
    return made


@transaction.atomic
def describe(entry: WorldEntry, **fields: Any) -> None:
    lock(entry.campaign_id, entry)
    if isinstance(home := fields.get("parent"), str):
        fields["parent"] = place = pick_or_add(entry.campaign, [WorldEntry.Kind.PLACE], home, entry.plane)
        if place and entry in (place, *entries.holders(place)):
            raise Invalid({"parent": [f"{place.name} se trouve dans ce lieu, et ne peut pas le contenir."]})
        if place != entry.parent:
            fields |= {"pin_x": None, "pin_y": None}
    if fields.get("name", entry.name) != entry.name:
        key = fields["folded"] = french.fold(fields["name"])
        fields["former_names"] = list(dict.fromkeys([*entry.former_names, entry.name]))
        fields["keys"] = list(dict.fromkeys([*entry.keys, key]))
    before = {name: getattr(entry, name) for name in fields}
    for name, value in fields.items():
        setattr(entry, name, value)
    entry.save(update_fields=list(fields))
    for name, former in before.items():
        changed(entry, name, former)
    signals.send(
        entry.campaign_id, entry.topics(), to=access.readers(entry.whole) if _SEEN & set(fields) else MJ_ONLY
    )


def changed(entry: WorldEntry, name: str, former: Any) -> None:
    for follow in FOLLOWERS if getattr(entry, name) != former else ():
        follow(entry, name, former)


@transaction.atomic
def set_picture(entry: WorldEntry, data: bytes | None) -> None:
    describe(entry, picture=Picture.objects.create(table_id=entry.campaign_id, data=data) if data else None)


@transaction.atomic
def set_faction(entry: WorldEntry, name: str, member: bool) -> None:
    lock(entry.campaign_id, entry)
    if faction := pick_or_add(entry.campaign, [WorldEntry.Kind.FACTION], name, entry.plane):
        same = [part.pk for part in entries.family(faction)]
        describe(entry, factions=[pk for pk in entry.factions if pk not in same] + [faction.pk] * member)


@transaction.atomic
def add_cards(entry: WorldEntry, role: str, picks: Iterable[Pick]) -> None:
    """A card already there keeps its place, so that a gesture sent twice adds it once."""
    lock(entry.campaign_id)
    if role == EntryCard.Role.FIGURE:
        entry.cards.filter(role=role).delete()
    for pick in picks:
        entry.cards.update_or_create(role=role, printing=pick.printing, defaults={"quantity": pick.quantity})
    signals.send(entry.campaign_id, entry.topics(), to=MJ_ONLY)


def remove_card(entry: WorldEntry, card_id: UUID) -> None:
    entry.cards.filter(pk=card_id).delete()
    signals.send(entry.campaign_id, entry.topics(), to=MJ_ONLY)


def cards_of_campaign(campaign: Campaign) -> QuerySet[EntryCard]:
    return EntryCard.objects.filter(entry__campaign=campaign, entry__retired=False)


def link_cards(rec: Recorder, campaign: Campaign, card_id: UUID, target: Printing) -> None:
    cards_of_campaign(campaign).filter(printing__card=card_id).update(printing=target)


@action("world.state")
def set_state(rec: Recorder, *, entry: WorldEntry, state: str) -> None:
    if rec.set(entry, state=state):
        rec.say(
            f"{entry.name} : {WorldEntry.State(state).label.lower()}.", to=access.readers(entry), about=entry
        )


@action("world.life")
def set_life(rec: Recorder, *, entry: WorldEntry, life: int) -> None:
    most = entry.max_life or 0
    rec.require(life <= most, f"{entry.name} a {most} PV au plus.")
    if rec.set(entry, wounds=most - life):
        rec.say(f"{entry.name} a {life} PV sur {most}.", to=MJ_ONLY, about=entry)


@action("world.merge")
def merge(rec: Recorder, *, entry: WorldEntry, into: WorldEntry) -> None:
    rec.require(not entry.merged_into and not into.merged_into, "Une de ces entrées est déjà fusionnée.")
    rec.require(entry != into and entry.kind == into.kind, "Choisis une autre entrée, de la même sorte.")
    rec.require(
        entry not in entries.holders(into),
        f"{into.name} se trouve dans {entry.name} : fusionne dans l’autre sens.",
    )
    rec.signal(*entry.topics(), to=access.readers(entry) | access.readers(into))
    rec.set_all(entries.family(entry), merged_into=into)
    copied = ("public", "seats", "chapter", "source", "at")
    rec.create_all([Meeting(entry=into, **row) for row in entry.meetings.values(*copied)])
    rec.say(f"« {entry.name} » et « {into.name} » ne font plus qu’un.", to=MJ_ONLY, about=into)


@action("world.separate")
def separate(rec: Recorder, *, entry: WorldEntry) -> None:
    if whole := entry.merged_into:
        rec.signal(*entry.topics(), to=access.readers(whole))
        rec.set(entry, merged_into=None)
        rec.say(f"« {entry.name} » se sépare de « {whole.name} ».", to=MJ_ONLY, about=entry)


@action("world.discard")
def discard(rec: Recorder, *, entry: WorldEntry) -> None:
    rec.require(access.readers(entry) == MJ_ONLY, "Des joueurs connaissent cette entrée : cache-la d’abord.")
    rec.retire(entry)
    rec.say(f"« {entry.name} » passe à la corbeille.", to=MJ_ONLY)


@action("world.recover")
def recover(rec: Recorder, *, entry: WorldEntry) -> None:
    if entry.retired:
        rec.restore(entry)
        rec.say(f"« {entry.name} » sort de la corbeille.", to=MJ_ONLY)


def note(entry: WorldEntry, seat: Seat | None) -> Note:
    """A seat's note on an entry, or the party's, made when it is first written."""
    return Note.objects.get_or_create(entry=entry, seat=seat)[0]
