import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cards.access import Scope
from cards.lists import matching, reading
from cards.lists.lines import MAX_BYTES, Unreadable
from cards.lists.matching import Match, Status
from cards.lists.names import Names
from cards.photos import availability
from tables import pictures


class Command(BaseCommand):
    help = "Montre comment une liste de cartes, ou une photo, est comprise."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="n’écrire que du JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"]
        try:
            with path.open("rb") as file:
                matches, notes = _read(file.read(max(MAX_BYTES, pictures.MOST_BYTES) + 1))
        except OSError as error:
            raise CommandError(
                f"Impossible d’ouvrir « {path} » : vérifie ce chemin et ses droits."
            ) from error
        except Unreadable as error:
            raise CommandError(str(error)) from error
        problems = [f"{match.line.text} : {match.line.problem}" for match in matches if match.line.problem]
        for note in notes + problems:
            self.stderr.write(note)
        if options["json"]:
            self.stdout.write(json.dumps({"lines": [_item(match) for match in matches]}))
        else:
            self.stdout.write("\n".join([*map(_row, matches), "", matching.summary(matches)]))


def _read(data: bytes) -> tuple[list[Match], list[str]]:
    if not pictures.is_picture(data):
        found = reading.read(data, Names(Scope()))
        return matching.match(found, Scope()), found.notes
    if reason := availability.why_not():
        raise Unreadable(reason)
    from cards.photos.reading import read

    photo = read(data, Scope())
    return matching.summed(match for match, _ in photo.found), photo.notes


def _item(match: Match) -> dict[str, Any]:
    best = match.candidates[0] if match.candidates else None
    return {
        "text": match.line.text,
        "quantity": match.line.quantity,
        "status": match.status,
        "name": best and (best.card.name_en or best.card.name),
        "set": (best.set_code if best else match.line.edition.lower()) or None,
        "section": match.line.section or "main",
    }


def _row(match: Match) -> str:
    names = [p.card.name + (f" ({p.set_code.upper()})" if p.set_code else "") for p in match.candidates]
    meaning = " ou ".join(names) or match.line.name
    asked = f"  ← {match.line.text}" if match.status == Status.DOUBTFUL else ""
    side = "  [réserve]" if match.line.section else ""
    return f"{match.status.label} {match.line.quantity:>4}  {meaning}{side}{asked}"
