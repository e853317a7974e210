"""The world's entries in play: shown, hidden, made up on the spot, and playing their cards."""

from collections.abc import Sequence

from django.db import transaction

from campaigns.models import Campaign
from characters.models import Character
from scenarios.play.actions import items
from scenarios.play.queries import presence, whereabouts
from scenarios.prep.actions.disclosure import set_revealed
from scenarios.prep.actions.items import changed, next_position
from scenarios.prep.models import Item, Scenario
from tables import prose
from tables.audience import EVERYONE, MJ_ONLY
from tables.errors import Invalid
from tables.journal import Recorder, action
from world import access
from world.actions import meetings
from world.actions.entries import pick_or_add
from world.models import EntryCard, WorldEntry
from world.queries import entries


@action("play.improvise")
def improvise(
    rec: Recorder,
    *,
    campaign: Campaign,
    kind: str,
    name: str,
    text: str = "",
    characters: Sequence[Character] = (),
) -> None:
    """A known name is that entry, and `text` is then for this scenario alone."""
    scenario = presence.under_way(campaign)
    here = _place_of(scenario, characters)
    home = here.entry if here and kind == WorldEntry.Kind.NPC else None
    entry = pick_or_add(
        campaign, [kind], name, scenario.plane if scenario else "", rec, text=text, parent=home
    )
    assert entry
    rec.require(
        scenario or text in ("", entry.text), f"{entry.name} existe déjà : complète plutôt son entrée."
    )
    _show(rec, entry, characters, "" if text == entry.text else text)


@action("play.reveal")
def reveal(rec: Recorder, *, entry: WorldEntry, characters: Sequence[Character] = ()) -> None:
    _show(rec, entry.whole, characters)


def _show(rec: Recorder, entry: WorldEntry, characters: Sequence[Character], text: str = "") -> None:
    """During a scenario, a PNJ or a place joins it."""
    scenario = presence.under_way(entry.campaign)
    if not scenario or entry.kind == WorldEntry.Kind.FACTION:
        to, whom = items.audience_of(characters)
        meetings.meet(rec, entry, to)
        rec.say(f"Le MJ révèle « {entry.name} »{whom}.", to=to, about=entry)
        return
    scenario.watch("@item")
    item = None if text else scenario.items.filter(entry__in=entries.family(entry), kind=entry.kind).first()
    if not item:
        scene = _place_of(scenario, characters) if entry.kind == WorldEntry.Kind.NPC else None
        told = {"kind": entry.kind, "title": entry.name, "text": text, "position": next_position(scenario)}
        item = rec.create(Item(scenario=scenario, entry=entry, scene=scene, **told))
    items.show(rec, item, characters)


def _place_of(scenario: Scenario | None, characters: Sequence[Character]) -> Item | None:
    if not scenario:
        return None
    ids = [each.pk for each in characters] or list(scenario.participants.values_list("character", flat=True))
    move = next(iter(whereabouts.of(scenario.pk, ids).values()), None)
    return Item.objects.get(pk=move.item_id) if move else None


@action("play.hide")
def hide(rec: Recorder, *, entry: WorldEntry) -> None:
    parts = entries.family(entry)
    for part in parts:
        part.watch("@item.revealed", "@item.shown_to")
    was_known = access.readers(entry) != MJ_ONLY
    for item in Item.objects.filter(entry__in=parts, kind=entry.kind):
        set_revealed(rec, item, False)
    meetings.forget(rec, [meeting for part in parts for meeting in part.meetings.all()])
    rec.require(was_known, "Aucun joueur ne connaît cette entrée.")
    rec.say(f"Les joueurs ne connaissent plus « {entry.name} ».", to=MJ_ONLY, about=entry)


def public_name(entry: WorldEntry) -> str:
    return entry.name if access.readers(entry).public else "un PNJ"


@action("play.npc_card", final=True)
def play_card(rec: Recorder, *, card: EntryCard) -> None:
    entry = card.entry.whole
    rec.rely(entry)
    name = public_name(entry)
    rec.say(
        f"{name[0].upper()}{name[1:]} joue {card.printing.card.name}.",
        to=EVERYONE,
        about=entry if name == entry.name else None,
    )


@transaction.atomic
def jot(scenario: Scenario, text: str) -> None:
    """Add a line to the scenario's notes, unless it is their last already, as after a resend."""
    row = Scenario.objects.select_for_update(no_key=True).filter(pk=scenario.pk)
    notes, line = row.values_list("notes", flat=True).get().rstrip(), f"- {text}"
    if len(notes) + len(line) >= prose.LONGEST:
        raise Invalid({"note": ["Les notes de ce scénario sont pleines : raccourcis-les d’abord."]})
    if not notes.endswith(line):
        joint = "" if not notes else "\n" if notes.rpartition("\n")[2].startswith("- ") else "\n\n"
        row.update(notes=notes + joint + line)
        changed(scenario)
