"""The entries of a campaign's navigation, and their tabs. They span the packages, so they live above them."""

from typing import NamedTuple
from uuid import UUID

from django.urls import reverse

from campaigns.access import Viewer


class Tab(NamedTuple):
    key: str
    label: str
    route: str  # Takes the campaign's id.
    first_mj_only: bool = False


class Entry(NamedTuple):
    """It opens on its first tab."""

    label: str
    icon: str
    tabs: list[Tab]


class Link(NamedTuple):
    key: str
    label: str
    url: str
    current: bool
    icon: str = ""


_JOURNAL = Entry(
    "Journal",
    "book",
    [Tab("journal", "Actions", "campaigns:journal"), Tab("chronicle", "Chronique", "ending:chronicle")],
)
_RULES = Tab("rules", "Règles", "campaign_rules")

MJ = [
    Entry("Jeu", "table", [Tab("play", "Jeu", "play:screen")]),
    Entry(
        "À faire",
        "list",
        [
            Tab("todo", "En attente", "todo"),
            Tab("owed", "Cartes dues", "ending:owed"),
            Tab("handover", "À remettre", "shops:handover"),
        ],
    ),
    Entry(
        "Groupe",
        "people",
        [
            Tab("party", "Personnages", "characters:party"),
            Tab("cards", "Cartes", "characters:review"),
            Tab("knowledge", "Connaissances", "characters:compare"),
        ],
    ),
    Entry(
        "Préparer",
        "scroll",
        [
            Tab("scenarios", "Scénarios", "prep:list"),
            Tab("adversaries", "Adversaires", "prep:adversaries"),
            Tab("shops", "Boutiques", "shops:list"),
            Tab("box", "Ma boîte", "campaign_box", first_mj_only=True),
            Tab("catalogue", "Catalogue", "campaign_catalogue"),
        ],
    ),
    Entry("Monde", "globe", [Tab("notebook", "Monde", "notebook")]),
    _JOURNAL,
    Entry(
        "Campagne",
        "sliders",
        [
            Tab("settings", "Joueurs", "campaigns:settings"),
            Tab("details", "Réglages", "campaigns:details"),
            Tab("house", "Règles maison", "campaigns:house_rules"),
            _RULES,
        ],
    ),
]
PLAYER = [
    Entry("Fiche", "sheet", [Tab("sheet", "Fiche", "characters:mine")]),
    Entry("Cartes", "cards", [Tab("cards", "Cartes", "characters:my_cards")]),
    Entry("Table", "table", [Tab("play", "Table", "play:table")]),
    Entry("Carnet", "pen", [Tab("notebook", "Carnet", "notebook"), _RULES]),
    _JOURNAL,
]
# The tab of a page that names none, such as a panel opened as a page: the MJ's, then a player's.
_BY_NAMESPACE = {
    "campaigns": ("settings", "notebook"),
    "characters": ("party", "sheet"),
    "prep": ("scenarios", "play"),
    "shops": ("shops", "play"),
    "world": ("notebook", "notebook"),
    "": ("notebook", "notebook"),
}


def _offered(is_mj: bool) -> list[Entry]:
    return MJ if is_mj else PLAYER


def tab_of(viewer: Viewer, named: str) -> str:
    """The tab that leads to this very page; or else the one that the page names."""
    match = viewer.request.resolver_match
    route, namespace = (match.view_name, match.namespace) if match else ("", "")
    own = (tab.key for entry in _offered(viewer.is_mj) for tab in entry.tabs if tab.route == route)
    return next(own, named) or _BY_NAMESPACE.get(namespace, ("play", "play"))[not viewer.is_mj]


def _holds(entry: Entry, key: str) -> bool:
    return any(tab.key == key for tab in entry.tabs)


def entries(campaign_id: UUID, is_mj: bool, current: str) -> list[Link]:
    return [
        Link(
            first.key,
            entry.label,
            reverse(first.route, args=[campaign_id]),
            _holds(entry, current),
            entry.icon,
        )
        for entry in _offered(is_mj)
        for first in entry.tabs[:1]
    ]


def tabs(viewer: Viewer, current: str) -> list[Link]:
    """Those of the current entry, if it has several."""
    return [
        Link(tab.key, tab.label, reverse(tab.route, args=[viewer.campaign.pk]), tab.key == current)
        for entry in _offered(viewer.is_mj)
        if len(entry.tabs) > 1 and _holds(entry, current)
        for tab in entry.tabs
        if viewer.seat.is_first_mj or not tab.first_mj_only
    ]
