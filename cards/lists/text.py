"""Free text, and the line formats of Arena, MTGO, Magic Workstation and Moxfield."""

import re
from dataclasses import replace

from cards.lists.lines import MAX_NAME, SIDEBOARD, Line, Reading, read_quantity, section_named, tidy
from rulebook.french import fold

_MAIN = {"deck", "main", "maindeck", "main deck", "mainboard", "deck principal", "commander", "commandant"}
_MAIN |= {"commanders", "decklist"}
_GROUP = re.compile(
    r"(creature|land|terrain|instant|ephemere|rituel|enchant[e]?ment|art[ei]fact|planeswalker|spell|sort"
    r"|other spell|autres sort|battle|bataille|terrains de base|basic land)s?|sorcery|sorceries|autres|other"
)
_COUNTS = re.compile(r"^\d+ (?=.*(s|[^k]board)$)| \d+( cartes?| cards?)?$")
_COMMENT = re.compile(r"//|#")
_BULLET = re.compile(r"(?:[-–—*•·▪]|\d{1,3}[.)]) (?=\S)")
_SIDE_MARK = re.compile(r"SB ?: ?", re.I)
_LEADING = re.compile(
    r"[x×]?([-−]?\d+(?:[.,]\d+)?)(?: ?[x×*] | ?×|x(?=(?-i:[A-ZÀ-Ý]))| [-–:] | )(?=\S)", re.I
)
_TRAILING = re.compile(r"(?: [x×*] ?|×| ?: ?)(\d+)$| \([x×]?(\d{1,2})[x×]?\)$| (\d+) ?[x×]$", re.I)
_BARE_NUMBER = re.compile(r"([0-9]{1,4})(\D.*)|(.*?[^\d\s*=–—-])(?: ?[*=] ?| [-–—] | )([0-9]{1,4})")
_DECORATION = re.compile(r" (?:#[!\w].*|\*[A-Z]{1,5}\*|\^[^^]*\^|\(foil\)|<[^<>]*>)$", re.I)
_CATEGORY = re.compile(r"(?<=[\w)*★]) \[[^\[\]]{7,}\]$")
_SET_BEFORE = re.compile(r"\[(\w{0,6})(?:[:#]([\w★-]+))?\] ?")
_SET_AFTER = re.compile(r" [(\[](\w{0,6})(?:[:#]([\w★-]+))?[)\]](?: ([^\s,;]{1,12}))?$")


def read(text: str) -> Reading:
    reading, section, about = Reading(), "", False
    headings, comments = [], []
    for row in filter(None, map(tidy, text.split("\n"))):
        title = _COUNTS.sub("", fold(row)) if len(row) < 40 else ""
        if title in _MAIN or section_named(title):
            section, about = section_named(title), False
        elif title == "about" or (about and row.startswith("Name ")):
            about = True
        elif _GROUP.fullmatch(title):
            headings.append(row)
        elif _COMMENT.match(row):
            comments.append(row)
        elif row.strip("-=_*.,;…~ ") or set(row) == {"_"}:
            reading.add(parse(row, section))
    reading.mention("Intertitres laissés de côté", headings)
    reading.mention("Commentaires laissés de côté", comments)
    return reading


def parse(row: str, section: str = "") -> Line:
    """One card line. Whether its commas separate several cards is for the catalogue to say."""
    rest = row
    for prefix in (_BULLET, _SIDE_MARK):
        if found := prefix.match(rest):
            rest = rest[found.end() :]
            section = SIDEBOARD if prefix is _SIDE_MARK else section
    written = ""
    if found := _LEADING.match(rest):
        written, rest = found[1], rest[found.end() :]
    verbatim = rest
    edition = number = ""
    if len(rest) <= 2 * MAX_NAME:
        while found := _DECORATION.search(rest) or _CATEGORY.search(rest):
            rest = rest[: found.start()]
        if not written:
            written, rest = _trailing_quantity(rest)
        if found := _SET_BEFORE.match(rest):
            edition, number, rest = found[1], found[2] or "", rest[found.end() :]
        elif found := _SET_AFTER.search(rest):
            edition, number, rest = found[1], found[2] or found[3] or "", rest[: found.start()]
        if not written:
            written, rest = _trailing_quantity(rest)
    quantity, problem = read_quantity(written or "1")
    name = rest.strip(" ,;") or row
    return Line(
        row,
        name,
        quantity,
        edition,
        number=number,
        section=section,
        problem=problem,
        verbatim=verbatim,
        counted=bool(written),
    )


def with_bare_number_as_quantity(line: Line) -> Line | None:
    """The other way to read "Choc 4" or "4Choc", if the catalogue has no name with that number in it."""
    if line.counted or not line.verbatim or len(line.name) > MAX_NAME:
        return None
    if not (found := _BARE_NUMBER.fullmatch(line.name)):
        return None
    number, name = found[1] or found[4], found[2] or found[3]
    if len(number) > 2:  # More likely the card's number in its set.
        return replace(line, name=name, problem=f"« {number} » est-il la quantité ? Si oui, corrige-la.")
    return replace(line, name=name, quantity=int(number), counted=True)


def _trailing_quantity(text: str) -> tuple[str, str]:
    found = _TRAILING.search(text)
    return (found[1] or found[2] or found[3], text[: found.start()]) if found else ("", text)
