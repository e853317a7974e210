"""The printing that a line asks for by its set, its number or its id."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from cards.access import Scope
from cards.lists.lines import Line
from cards.models import Edition, Printing
from rulebook.french import fold

# Arena's, MTGO's and Magic Workstation's own codes, then Scryfall's.
_OTHER_CODES = (
    "dar:dom conf:con cfx:con a:lea b:leb u:2ed r:3ed 4e:4ed 5e:5ed 6e:6ed 7e:7ed 8e:8ed 9e:9ed an:arn "
    "aq:atq lg:leg dk:drk fe:fem hl:hml ia:ice ai:all al:all ch:chr mi:mir vi:vis wl:wth te:tmp sh:sth "
    "st:sth ex:exo us:usg uz:usg ul:ulg ud:uds mm:mmq ne:nem pr:pcy py:pcy in:inv ps:pls ap:apc od:ody "
    "tr:tor ju:jud on:ons le:lgn sc:scg mr:mrd ds:dst fd:5dn gp:gpt cs:csp pt:por p2:p02 p3:ptk"
)
_CODES = dict(pair.split(":") for pair in _OTHER_CODES.split())
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_fold = lru_cache(maxsize=2048)(fold)


def spellings() -> set[str]:
    """Every code and name of a set, folded."""
    return {
        fold(text) for pair in Edition.objects.values_list("code", "name") for text in pair
    } | _CODES.keys()


class _Edition(NamedTuple):
    id: UUID
    code: str
    name: str
    number: str


class Editions:
    def __init__(self, scope: Scope, lines: list[Line], cards: Collection[UUID]) -> None:
        self._of_card: dict[UUID, list[_Edition]] = defaultdict(list)
        printings = Printing.objects.filter(card__in=cards).exclude(set_code="").order_by("special", "id")
        for row in printings.values_list("card", "id", "set_code", "set_name", "number"):
            self._of_card[row[0]].append(_Edition(*row[1:]))
        ids = {line.printing_id for line in lines if _UUID.fullmatch(line.printing_id)}
        self._by_id: dict[str, tuple[UUID, UUID]] = {}
        for column in ("id", "scryfall_id", "scryfall_id_fr"):
            named = scope.printings().filter(Q((f"{column}__in", ids - self._by_id.keys())))
            self._by_id |= {str(row[0]): (row[1], row[2]) for row in named.values_list(column, "card", "id")}

    def identified(self, line: Line) -> UUID | None:
        """The card whose printing has the line's id."""
        found = self._by_id.get(line.printing_id)
        return found[0] if found else None

    def best(self, card: UUID, line: Line) -> tuple[int, UUID | None]:
        """How well a printing of this card fits the line, from 0 to 3, and which if any does."""
        if (found := self._by_id.get(line.printing_id)) and found[0] == card:
            return 3, found[1]
        code = line.edition.lower()
        codes, names = (code, _CODES.get(code)), {_fold(line.edition), _fold(line.set_name)} - {""}
        in_set = [e for e in self._of_card.get(card, ()) if e.code in codes or _fold(e.name) in names]
        for edition in in_set:
            if edition.number.lower() == line.number.lower().lstrip("0"):
                return 2, edition.id
        return (1, in_set[0].id) if in_set else (0, None)
