"""What goes into the Markdown files. What the MJ leaves out is never read."""

from dataclasses import dataclass, field
from uuid import UUID

from arpenteur_site.notebook.queries import leaves
from campaigns.access import Viewer
from characters import access as characters
from characters.queries import figures
from rulebook import french
from rulebook.terms import Term
from scenarios.ending.chronicle.queries import volume
from scenarios.prep.models import Item
from tables.audience import MJ_ONLY
from world import access
from world.models import EntryCard, WorldEntry


class Extent(Term):
    ALL = "tout", "Tout, avec mes notes"
    NO_NOTES = "sans-notes", "Le monde entier, sans mes notes"
    KNOWN = "connu", "Ce que tout le groupe connaît"

    @property
    def summary(self) -> str:
        return {
            Extent.ALL: "Tous les secrets y sont. Chaque note du MJ est dans un encadré à son nom.",
            Extent.NO_NOTES: "Les PNJ, lieux et factions encore inconnus y sont, mais aucune note du MJ.",
            Extent.KNOWN: "Aucun secret, ni du MJ ni d’un joueur : à partager avec toute la table.",
        }[self]


@dataclass
class Secrets:
    """The MJ's part of an entry."""

    facts: list[str] = field(default_factory=list)
    factions: list[UUID] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Contents:
    name: str
    pitch: str
    extent: Extent
    world: leaves.Leaves
    chronicle: list[volume.Account]
    party: list[figures.Summary]
    secrets: dict[UUID, Secrets]  # By entry.
    notes: dict[UUID, str]  # By scenario or item.
    unshown: list[Item]  # What the scenarios played held and never showed.


def read(viewer: Viewer, extent: Extent) -> Contents:
    whole, party = extent == Extent.ALL, viewer.as_player()
    world = leaves.read((party if extent == Extent.KNOWN else viewer).seat, with_homes=whole)
    if extent == Extent.NO_NOTES:
        shared = leaves.read(party.seat).by_id
        for pk, leaf in world.by_id.items():
            leaf.notes, leaf.evenings = (shared[pk].notes, shared[pk].evenings) if pk in shared else ([], [])
    chronicle = volume.read(viewer if whole else party)
    told = viewer.campaign.scenarios.filter(pk__in=[one.chapter.pk for one in chronicle if whole])
    items = list(Item.objects.filter(scenario__in=told))
    return Contents(
        name=viewer.campaign.name,
        pitch=viewer.campaign.pitch,
        extent=extent,
        world=world,
        chronicle=chronicle,
        party=[figures.summary(one) for one in characters.known(party)],
        secrets=_secrets(viewer) if whole else {},
        notes=dict(told.values_list("pk", "notes")) | {item.pk: item.notes for item in items},
        unshown=[item for item in items if item.audience == MJ_ONLY],
    )


def _secrets(viewer: Viewer) -> dict[UUID, Secrets]:
    rows = list(access.with_parts(viewer.seat))
    whole = {row.pk: row.merged_into_id or row.pk for row in rows}
    found = {pk: Secrets() for pk in whole.values()}
    for row in rows:
        own = found[whole[row.pk]]
        own.notes += filter(None, [row.notes])
        if not row.merged_into_id:
            own.factions = list(dict.fromkeys(whole[pk] for pk in row.factions if pk in whole))
            own.facts = _facts(row)
    for card in EntryCard.objects.filter(entry__in=whole).select_related("printing__card").order_by("role"):
        name = f"{card.quantity}× " * (card.quantity > 1) + card.printing.card.name
        found[whole[card.entry_id]].facts.append(french.typeset(f"{card.get_role_display()} : {name}"))
    return found


def _facts(entry: WorldEntry) -> list[str]:
    facts = [f"Attitude : {entry.get_attitude_display().lower()}"] * (entry.kind != WorldEntry.Kind.PLACE)
    facts += [f"Force {entry.force}, défense {entry.defence}"] * bool(entry.force or entry.defence)
    facts += [f"PV : {entry.life}/{entry.max_life}"] * (entry.max_life is not None)
    return list(map(french.typeset, facts))
