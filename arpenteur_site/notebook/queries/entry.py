"""One entry's page, for one viewer."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from types import SimpleNamespace
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.urls import reverse

from arpenteur_site.search.queries import links
from campaigns.access import Viewer
from characters import access as characters
from characters.models import Contact
from rulebook import french
from scenarios.combat.models import Fight
from scenarios.play.forms.world import AudienceForm
from scenarios.prep import access as prep
from shops import access as shops
from shops.models import Stock
from tables.models import Change, Entry, Line
from world import access, forms
from world.models import WorldEntry
from world.queries import editing, entries

MOST_DEALS = 10
_DEALS = ("shops.buy", "shops.sell", "shops.accept_sale", "shops.steal")


@dataclass(frozen=True)
class Event:
    at: datetime
    icon: str
    text: str
    url: str = ""


def page(viewer: Viewer, entry: WorldEntry) -> dict[str, Any]:
    family, seat = entries.family(entry), viewer.seat
    ids = [part.pk for part in family]
    stalls = list(
        shops.known_shops(viewer)
        .filter(Q(place__in=ids) | Q(keeper_entry__in=ids))
        .values("pk", "name", "town")
    )
    inside = entries.inside(seat, ids)
    context = {
        "label": entries.labels(access.known(seat).filter(pk=entry.pk))[0],
        "parts": [
            {"pk": part.pk, "name": part.name, "text": part.text, "picture_id": part.picture_id}
            for part in family
        ],
        "around": _around(viewer, entry),
        "inside": inside,
        "pins": [one for one in inside if one.pin_x is not None and entry.picture_id],
        "shops": stalls,
        "backlinks": links.backlinks(viewer, family),
        "history": sorted(
            _history(viewer, ids, [stall["pk"] for stall in stalls]), key=lambda event: event.at, reverse=True
        ),
        **_notes(viewer, ids),
    }
    contacts = Contact.objects.filter(entry__in=ids)
    if not viewer.is_mj:
        own = characters.own_character(viewer)
        told = (
            prep.known_items(seat)
            .filter(entry__in=ids, kind=entry.kind)
            .exclude(text__in=["", *(part.text for part in family)])
        )
        return context | {
            "evenings": told.values("scenario__title", "text"),
            "may_befriend": own and own.is_active and entry.kind == WorldEntry.Kind.NPC,
            "is_contact": contacts.filter(character=own).exists(),
        }
    members = access.known(seat).filter(factions__overlap=ids)
    return context | {
        "entry": entry,
        "family": family,
        "entry_cards": editing.cards(entry),
        "factions": editing.factions(entry),
        "adversaries": viewer.campaign.adversaries.filter(entry__in=ids).values("pk", "title"),
        "members": entries.labels(members) if entry.kind == WorldEntry.Kind.FACTION else [],
        "contacts": contacts.values_list("character__name", flat=True),
        "states": [
            (state, state.label if state != state.ALIVE or entry.kind == "npc" else "Existe")
            for state in forms.STATES[WorldEntry.Kind(entry.kind)]
        ],
        "known_by": _whom(viewer, access.readers(entry).public, access.readers(entry).seats),
        "audience": AudienceForm(viewer.campaign),
    }


def _around(viewer: Viewer, entry: WorldEntry) -> list[entries.Label]:
    """Outermost first, up to the first that this viewer does not know."""
    holders = list(entries.holders(entry)) if viewer.is_mj or entry.kind == WorldEntry.Kind.PLACE else []
    known = {
        one.pk: one
        for one in entries.labels(access.known(viewer.seat).filter(pk__in=[row.pk for row in holders]))
    }
    return [known[row.pk] for row in takewhile(lambda row: row.pk in known, holders)][::-1]


def _notes(viewer: Viewer, ids: list[UUID]) -> dict[str, Any]:
    """The two that this viewer may write, which exist once written, and the others that they may read."""
    rows = list(access.notes(viewer.seat).filter(entry__in=ids).select_related("seat"))
    writable = (None,) if viewer.is_mj else (None, viewer.seat.pk)
    own = {row.seat_id: row for row in rows if row.entry_id == ids[0] and row.seat_id in writable}
    fields = {
        key: SimpleNamespace(pk=f"{ids[0]}-{key}", text=own[seat_id].text if seat_id in own else "")
        for key, seat_id in (("shared", None), ("mine", viewer.seat.pk))
    }
    others = [
        (row.seat.name if row.seat else "Le groupe", row.text)
        for row in rows
        if row.text and row not in own.values()
    ]
    return {**fields, "other_notes": others}


def _whom(viewer: Viewer, public: bool, seats: Collection[UUID]) -> str:
    if public:
        return "tout le groupe"
    return french.listing(
        viewer.campaign.table.seats.filter(pk__in=seats).order_by("name").values_list("name", flat=True)
    )


def _history(viewer: Viewer, ids: list[UUID], shop_ids: list[UUID]) -> Iterator[Event]:
    titles = dict(prep.known_scenarios(viewer.seat).values_list("pk", "title"))
    met: dict[str, set[UUID | None]] = {}
    for meeting in access.meetings(viewer.seat).filter(entry=ids[0]):
        where = f", dans « {titles[meeting.chapter]} »" if meeting.chapter in titles else ""
        who = _whom(viewer, meeting.public, meeting.seats) if viewer.is_mj or meeting.public else "toi"
        chapters = met.setdefault(who, set())
        if meeting.chapter not in chapters:
            what = "Retrouvailles avec" if chapters else "Découverte par"
            yield Event(meeting.at, "eye", french.typeset(f"{what} {who}{where}."))
        chapters.add(meeting.chapter)
    if viewer.is_mj:
        yield from _prepared(viewer, ids)
    standing = Entry.objects.standing().filter(table=viewer.campaign.pk)
    lines = Line.objects.seen_by(viewer.seat).reverse()
    stock = Change.objects.filter(subject__in=Stock.everything.filter(shop__in=shop_ids).values("pk"))
    for icon, found in (
        (
            "coin",
            lines.filter(entry__in=standing.filter(kind__in=_DEALS, pk__in=stock.values("entry")))
            if shop_ids
            else lines.none(),
        ),
        (
            "flag",
            lines.filter(about__in=ids, entry__in=standing.filter(kind__in=("world.state", "play.npc_card"))),
        ),
    ):
        yield from (Event(at, icon, text) for text, at in found.values_list("text", "entry__at")[:MOST_DEALS])


def _prepared(viewer: Viewer, ids: list[UUID]) -> Iterator[Event]:
    for item in prep.known_items(viewer.seat).filter(entry__in=ids).select_related("scenario"):
        role = "" if item.kind in WorldEntry.Kind.values else f" : {item.title}"
        text = f"Au programme de « {item.scenario.title} »{role}."
        yield Event(
            item.scenario.started_at or item.created_at,
            "scroll",
            french.typeset(text),
            reverse("prep:scenario", args=[item.scenario_id]),
        )
    for fight in Fight.objects.filter(item__entry__in=ids):
        outcome = f" : {fight.get_outcome_display().lower()}" if fight.outcome else ""
        yield Event(fight.created_at, "sword", french.typeset(f"Combat « {fight.title} »{outcome}."))
