"""One HTML file that a player keeps on their phone. It fetches nothing and runs nothing."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.template.loader import get_template
from django.utils.safestring import mark_safe

from arpenteur_site.notebook.queries import leaves
from arpenteur_site.takeaway import embedding, fitting
from arpenteur_site.takeaway.fitting import Piece
from arpenteur_site.takeaway.queries import character as queries
from campaigns.access import Viewer
from characters.models import Character
from scenarios.ending.chronicle.queries import volume
from scenarios.prep.models import Item
from world.models import WorldEntry

MOST_BYTES = 1_950_000
_FOR_PICTURES = 350_000  # Kept from the scenes and the journal's lines, which come last.
_PLATE = re.compile(r"<!--plate ([0-9a-f-]{36})-->")  # No typed text can hold a comment: it is escaped.
_GROUPS = {
    WorldEntry.Kind.NPC: "Personnages",
    WorldEntry.Kind.PLACE: "Lieux",
    WorldEntry.Kind.FACTION: "Factions",
}


def page(viewer: Viewer, character: Character, now: datetime) -> bytes:
    known, accounts = leaves.read(viewer.seat), volume.read(viewer)
    links = {"known": known.by_id, "anchors": {name: f"#e-{pk}" for name, pk in known.by_name.items()}}
    piles = [
        (pile, [_piece("card", 2, held=held) for held in pile.held])
        for pile in queries.piles(viewer, character)
    ]
    notebook = _notebook(known, accounts, links)
    chronicle = [_piece("chapter", 4, account=account, **links) for account in accounts]
    context = {
        **queries.of_sheet(viewer, character),
        **(queries.spending(character) if character.is_active else {}),
        "campaign": viewer.campaign,
        "now": now,
        "styles": mark_safe(embedding.styles()),
        "sprite": mark_safe(embedding.sprite()),
        "piles": piles,
        "notebook": notebook,
        "chronicle": chronicle,
    }
    context["pictures"] = embedding.of_character(context["sheet"].token)
    cards = [piece for _, pieces in piles for piece in pieces]
    pages = [piece for _, pieces in notebook for piece in pieces]
    frame = _render("page", **context, shortened=True)
    room = _fit(cards, pages, chronicle[::-1], MOST_BYTES - len(frame.encode()))
    wanted = _pictures([*pages, *chronicle[::-1]])
    plates = embedding.plates(wanted, room)
    shortened = len(plates) < len(wanted) or not all(one.is_whole for one in (*cards, *pages, *chronicle))
    html = _render("page", **context, shortened=shortened)
    # A picture that is used twice is drawn once.
    return _PLATE.sub(lambda found: plates.pop(UUID(found[1]), ""), html).encode()


def _render(name: str, **context: Any) -> str:
    return embedding.standalone(get_template(f"site/takeaway/{name}.html").render(context)).strip()


def _piece(name: str, levels: int, **context: Any) -> Piece:
    return Piece([_render(name, level=level, **context) for level in range(1, levels + 1)])


def _notebook(
    known: leaves.Leaves, accounts: Sequence[volume.Account], links: dict[str, Any]
) -> list[tuple[str, list[Piece]]]:
    groups: dict[str, list[Piece]] = {title: [] for title in ("Quêtes", "Documents", *_GROUPS.values())}
    for account in reversed(accounts):
        documents = [one for one in account.shown if one.kind == Item.Kind.HANDOUT]
        for title, items in (("Quêtes", account.quests), ("Documents", documents)):
            groups[title] += [_piece("item", 2, item=one, chapter=account.chapter, **links) for one in items]
    for leaf in known.by_id.values():
        groups[_GROUPS[WorldEntry.Kind(leaf.label.kind)]].append(_piece("entry", 2, leaf=leaf, **links))
    return [(title, pieces) for title, pieces in groups.items() if pieces]


def _fit(cards: list[Piece], pages: list[Piece], chapters: list[Piece], room: int) -> int:
    """Every name first, then the cards' rules, the MJ's tellings, the notebook, the scenes, the journal."""
    for pieces in ([*cards, *chapters, *pages], cards, chapters, pages):
        room = fitting.grow(pieces, room)
    illustrated = any(_PLATE.search(piece.forms[-1]) for piece in (*pages, *chapters))
    kept = _FOR_PICTURES if illustrated else 0
    with_scenes = fitting.grow(chapters, room - kept)
    return max(0, fitting.grow(chapters, with_scenes) + kept)


def _pictures(pieces: Sequence[Piece]) -> list[UUID]:
    return list(dict.fromkeys(UUID(pk) for piece in pieces for pk in _PLATE.findall(piece.html)))
