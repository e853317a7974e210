"""The import of one file, from its bytes to the catalogue."""

import os
from dataclasses import dataclass
from pathlib import Path

from django.db import DataError

from cards.importing import merging, reader, staging
from cards.importing.progress import ImportFailure, Report, Step, percent, silent
from cards.models import Card, Printing
from rulebook import french

_BATCH = 4000
# Plain JSON Lines have no end mark: cut at a line end, they only show by lacking known cards.
_SUSPECT_SHORTFALL = 50


@dataclass(frozen=True)
class Summary:
    cards: int
    printings: int
    new_cards: int
    unreadable: int
    cards_in_file: int

    def __str__(self) -> str:
        told = (
            f"Le catalogue compte {french.count(self.cards, 'carte')} "
            f"({french.count(self.new_cards, 'nouvelle')}) en {french.count(self.printings, 'impression')}."
        )
        if self.cards - self.cards_in_file > _SUSPECT_SHORTFALL:
            told += (
                f" Ce fichier n’en contenait que {french.number(self.cards_in_file)}, et les autres sont "
                "gardées. S’il devait être complet, il est tronqué : télécharge-le de nouveau."
            )
        skipped = french.count(self.unreadable, "fiche illisible ignorée", "fiches illisibles ignorées")
        return f"{told} {skipped}." if self.unreadable else told


def load(path: Path, report: Report = silent) -> Summary:
    cards = Card.objects.filter(typed_in=False)
    before = cards.count()
    try:
        with path.open("rb") as file, staging.stage() as stage:
            size = os.fstat(file.fileno()).st_size
            for count, entry in enumerate(reader.objects(file), 1):
                stage.add(entry)
                if count % _BATCH == 0:
                    stage.flush()
                    report(Step.READING, percent(file.tell(), size))
            stage.flush()
            if not stage.kept:
                raise ImportFailure("Ce fichier ne contient aucune carte jouable au format de Scryfall.")
            report(Step.MERGING, None)
            in_file = stage.cards()
            merging.merge()
    except OSError as error:
        raise ImportFailure(f"Impossible de lire le fichier « {path} » : vérifie son chemin.") from error
    except (DataError, UnicodeError) as error:
        raise ImportFailure("Le fichier est abîmé : une fiche contient une valeur impossible.") from error
    merging.tidy()
    total = cards.count()
    printings = Printing.objects.exclude(set_code="").count()
    return Summary(total, printings, total - before, stage.unreadable, in_file)
