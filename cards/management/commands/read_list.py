import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cards.access import Scope
from cards.lists import matching, reading
from cards.lists.lines import MAX_BYTES, Unreadable
from cards.lists.matching import Match, Status
from cards.lists.names import Names


class Command(BaseCommand):
    help = "Montre comment une liste de cartes est comprise."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="n’écrire que du JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"]
        try:
            with path.open("rb") as file:
                found = reading.read(file.read(MAX_BYTES + 1), Names(Scope()))
            matches = matching.match(found, Scope())
        except OSError as error:
            raise CommandError(
                f"Impossible d’ouvrir « {path} » : vérifie ce chemin et ses droits."
            ) from error
        except Unreadable as error:
            raise CommandError(str(error)) from error
        problems = [f"{match.line.text} : {match.line.problem}" for match in matches if match.line.problem]
        for note in found.notes + problems:
            self.stderr.write(note)
        if options["json"]:
            self.stdout.write(json.dumps({"lines": [_item(match) for match in matches]}))
        else:
            self.stdout.write("\n".join([*map(_row, matches), "", matching.summary(matches)]))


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
