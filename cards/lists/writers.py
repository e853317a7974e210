"""Lists out, in forms that `reading` takes back unchanged."""

import csv
import io
import re
from collections.abc import Iterable

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from cards.lists.lines import BARDA, MAX_QUANTITY, SIDEBOARD, tidy
from cards.picks import Pick

_HEADINGS = ("Quantité", "Nom", "Nom anglais", "Édition", "Numéro", "Section")
_EXTRA_HEADINGS = {"place": "Rangement", "price": "Prix (PO)", "plane": "Plan", "hidden": "Stock caché"}
_SECTIONS = {"": "Deck", SIDEBOARD: "Réserve", BARDA: "Barda"}
_HIDDEN = "// Stock caché"  # A comment, to other tools.
_FORMULA = re.compile(r"'*[=+\-@]")


def as_text(picks: Iterable[Pick]) -> str:
    """Arena's layout, which most tools read."""
    sections: dict[str, list[str]] = {title: [] for title in (*_SECTIONS.values(), _HIDDEN)}
    for pick, quantity in _portions(picks):
        printing = pick.printing
        number = printing.number.partition(" ")[0]
        edition = f"({printing.set_code.upper()}) {number}" if printing.set_code else ""
        # After a bare quantity, "X Machine" or "- Rien" would lose its first word.
        times = "" if re.match(r"\w\w", printing.card.name) else " x"
        title = _HIDDEN if "hidden" in pick.extra else _SECTIONS[pick.section]
        sections[title].append(tidy(f"{quantity}{times} {printing.card.name} {edition}"))
    blocks = ["\n".join([title, *lines, ""]) for title, lines in sections.items() if lines]
    return "\n".join(blocks) or "Deck\n"


def as_csv(picks: Iterable[Pick]) -> str:
    """With semicolons and a byte-order mark, as a French Excel expects."""
    portions = _portions(picks)
    extras = [key for key in _EXTRA_HEADINGS if any(key in pick.extra for pick, _ in portions)]
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";")
    writer.writerow([*_HEADINGS, *(_EXTRA_HEADINGS[key] for key in extras), "Identifiant"])
    for pick, quantity in portions:
        printing, card = pick.printing, pick.printing.card
        cells = [card.name, card.name_en, printing.set_code.upper(), printing.number]
        cells += [_SECTIONS[pick.section], *(pick.extra.get(key, "") for key in extras)]
        writer.writerow([quantity, *map(_inert, cells), printing.pk])
    return "\ufeff" + out.getvalue()


def download(picks: Iterable[Pick], format: str, filename: str) -> HttpResponse:
    """`format` is "txt" or "csv", and becomes the extension. Fetch the printings with their cards."""
    if format not in ("txt", "csv"):
        raise Http404
    content, kind = (as_csv(picks), "csv") if format == "csv" else (as_text(picks), "plain")
    stem = tidy(re.sub(r'[\x00-\x1f\\/:*?"<>|]', " ", filename.removesuffix(f".{format}"))) or "cartes"
    response = HttpResponse(content, content_type=f"text/{kind}; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{stem}.{format}") or ""
    return response


def _portions(picks: Iterable[Pick]) -> list[tuple[Pick, int]]:
    return [
        (pick, min(left, MAX_QUANTITY)) for pick in picks for left in range(pick.quantity, 0, -MAX_QUANTITY)
    ]


def _inert(cell: str) -> str:
    text = tidy(cell)
    return f"'{text}" if _FORMULA.match(text) else text
