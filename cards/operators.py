"""What a search's text may say besides a name: Scryfall's common operators, in either language."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q

from cards import planes, subtypes, typelines
from cards.models import Printing
from rulebook import french
from rulebook.french import fold
from rulebook.terms import Colour, Rarity

_TERM = re.compile(r'(?<!\S)(-?)([a-zé]+)(<=|>=|!=|[:=<>])(?:["«“] ?([^"»”]*)["»”]?|(\S*))', re.I)
_NUMBERED = re.compile(r"\(?(\w{3,4})\)?[ /#:-]+0*(\d{1,4}[a-z★]?)", re.I)
_EITHER = re.compile(r": (or|ou) \(?:", re.I)
_MEANINGLESS = (LookupError, ValueError, StopIteration)
_LOOKUPS = {":": "exact", "=": "exact", "!=": "exact", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte"}
_RARITIES = [Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE, Rarity.MYTHIC]
_COLOURS = {fold(colour.label): colour.value for colour in Colour}
_COLOURS |= {
    "white": "W",
    "blue": "U",
    "black": "B",
    "red": "R",
    "green": "G",
    "colorless": "",
    "incolore": "",
}
_COLOURS["c"] = ""
_ACCENTED = {"a": "àâäá", "c": "ç", "e": "éèêë", "i": "îïí", "n": "ñ", "o": "ôöó", "u": "ùûüú"}
_MOST_WORDS = 8
_LONGEST = 200


@dataclass(frozen=True)
class Query:
    name: str
    cards: Q
    printings: Q


def parse(text: str) -> Query:
    """An operator with no value yet narrows nothing; one whose value means nothing finds nothing."""
    found = {"cards": Q(), "printings": Q()}

    def take(term: re.Match[str]) -> str:
        if not (operator := _OPERATORS.get(fold(term[2]))):
            return term[0]
        level, build = operator
        if value := (term[4] or term[5] or "").strip():
            condition = Q(pk__in=[])
            with suppress(*_MEANINGLESS):
                condition = build(term[3], value)
            found[level] &= ~condition if bool(term[1]) != (term[3] == "!=") else condition
        return ""

    name = " ".join(_TERM.sub(take, text).split())
    numbered = _NUMBERED.fullmatch(name)
    if (
        numbered
        and Printing.objects.filter(edition := Q(set_code=numbered[1].lower(), number=numbered[2])).exists()
    ):
        return Query("", found["cards"], found["printings"] & edition)
    return Query(name, **found)


def complaint(text: str) -> str:
    """Names what looks like an operator and is not understood."""
    puzzling = []
    for term in _TERM.finditer(text[:_LONGEST]):
        if value := (term[4] or term[5] or "").strip():
            try:
                _OPERATORS[fold(term[2])][1](term[3], value)
            except _MEANINGLESS:
                puzzling.append(term[0])
    if _TERM.search(text) and (either := _EITHER.search(_TERM.sub(":", text))):
        puzzling.append(either[1])
    shown = french.listing(f"« {term[:40]} »" for term in puzzling[:3])
    return french.typeset(f"La recherche ne comprend pas {shown}.") if puzzling else ""


def among_few(text: str, path: str = "") -> Q:
    """For a shelf, a pile or a box, where each word may be any part of a name or a type.

    It filters cards, or the rows whose `path` leads to a printing.
    """
    query = parse(text[:_LONGEST])
    cards = query.cards
    for word in fold(query.name).split()[:_MOST_WORDS]:
        cards &= Q(folded__contains=word) | Q(name_en__regex=_pattern(word)) | of_type(word)
    if not cards and not query.printings:
        return Q()
    if path:
        return Q(
            Exists(
                Printing.objects.filter(query.printings, prefixed(cards, "card__"), pk=OuterRef(f"{path}pk"))
            )
        )
    return (
        cards & Q(Exists(Printing.objects.filter(query.printings, card=OuterRef("pk"))))
        if query.printings
        else cards
    )


def prefixed(condition: Q, path: str) -> Q:
    """The same condition on cards, for the rows that reach them by that path."""
    parts = [prefixed(c, path) if isinstance(c, Q) else (path + c[0], c[1]) for c in condition.children]  # type: ignore[index]
    return Q(*parts, _connector=condition.connector, _negated=condition.negated)


def _pattern(words: str) -> str:
    """Blind to case and accents, whatever the database's locale."""
    found = ""
    for part in re.findall("oe|ae|.", " ".join(re.sub(r"[^\w+/{}-]", " ", words).split())):
        letters = fold(part)[:1] + _ACCENTED.get(fold(part)[:1], "")
        one = f"[{letters}{letters.upper()}]" if letters else "[^A-Za-z]+" if part == " " else re.escape(part)
        ligature = {"oe": "œŒ", "ae": "æÆ"}.get(fold(part))
        found += f"(?:{one}[eéèEÉÈ]|[{ligature}])" if ligature else one
    return found or "$."


def of_type(words: str) -> Q:
    if subtype := subtypes.english(words):
        return Q(subtypes__contains=[subtype])
    line = typelines.printed(words)
    if line.types and len(words.split()) == 1:
        return Q(types__contains=list(line.types))
    printed = typelines.SUPERTYPES.get(words.capitalize(), words)
    return Q(type_line__regex=f"(?:^|[^A-Za-z]){_pattern(printed)}") | Q(
        subtypes__contains=[words.capitalize()]
    )


def saying(words: str) -> Q:
    return Q(text__regex=_pattern(words)) | Q(text_en__regex=_pattern(words))


def _colours(sign: str, value: str) -> Q:
    if fold(value) in ("m", "multicolor", "multicolore"):
        return Q(colours__regex="..")
    letters = _COLOURS.get(fold(value), value.upper())
    ordered = "".join(colour for colour in Colour if colour in letters)
    if set(letters) != set(ordered):
        raise ValueError(value)
    exactly, at_least = Q(colours=ordered), Q(colours__regex=".*".join(ordered))
    at_most = Q(colours__regex=f"^[{ordered}C]*$")
    signs = {"=": exactly, "!=": exactly, "<=": at_most, "<": at_most & ~exactly, ">": at_least & ~exactly}
    return signs.get(sign, at_least if ordered else exactly)


def _rarity(sign: str, value: str) -> Q:
    names = [(rarity.value, fold(rarity.label).replace(" ", "")) for rarity in _RARITIES]
    rank = next(
        at for at, pair in enumerate(names) if any(n.startswith(fold(value).replace(" ", "")) for n in pair)
    )
    ranks = {"<": slice(rank), "<=": slice(rank + 1), ">": slice(rank + 1, None), ">=": slice(rank, None)}
    return Q(rarity__in=_RARITIES[ranks.get(sign, slice(rank, rank + 1))])


def _number(field: str) -> Callable[[str, str], Q]:
    return lambda sign, value: Q((f"{field}__{_LOOKUPS[sign]}", int(value[:9])))


def _strength(field: str) -> Callable[[str, str], Q]:
    """Force and endurance are text, for those that are "*"."""

    def build(sign: str, value: str) -> Q:
        wanted = int(value)
        signs = {
            "<": range(wanted),
            "<=": range(wanted + 1),
            ">": range(wanted + 1, 100),
            ">=": range(wanted, 100),
        }
        return Q((f"{field}__in", [str(n) for n in signs.get(sign, [wanted])[:100]]))

    return build


_BUILDERS: dict[str, tuple[str, Callable[[str, str], Q]]] = {
    "t type": ("cards", lambda _, value: of_type(value)),
    "o oracle texte": ("cards", lambda _, value: saying(value)),
    "c color couleur": ("cards", _colours),
    "id ci": ("cards", lambda sign, value: _colours("<=" if sign == ":" else sign, value)),
    "mv cmc manavalue vm": ("cards", _number("mana_value")),
    "pow power force": ("cards", _strength("power")),
    "tou toughness endurance": ("cards", _strength("toughness")),
    "r rarity rarete": ("printings", _rarity),
    "e s set edition": ("printings", lambda _, value: Q(set_code=value.lower())),
    "cn number": ("printings", lambda _, value: Q(number=value.lower())),
    "po": ("printings", _number("price")),
    "plan": ("printings", lambda _, value: Q(plane=planes.canonical(value))),
}
_OPERATORS = {name: builder for names, builder in _BUILDERS.items() for name in names.split()}
