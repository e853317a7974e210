"""Free text, and the line formats of Arena, MTGO, Magic Workstation, Moxfield, Forge and XMage."""

import re
from dataclasses import replace

from cards.lists import remarks
from cards.lists.lines import (
    HIDDEN,
    MAX_NAME,
    SIDEBOARD,
    Line,
    Reading,
    names_tokens,
    read_quantity,
    section_named,
    tidy,
)
from rulebook.french import fold

_MAIN = {"deck", "main", "maindeck", "main deck", "mainboard", "deck principal", "commander", "commandant"}
_MAIN |= {"commanders", "decklist", "main board", "planes", "plans"}
_ABOUT = {"about", "metadata"}
_SETTING = re.compile(
    r"[A-Za-z][\w ]{1,20}=(?! ?\d+$)|LAYOUT \w+:"
    r"|(?i:name|nom|author|auteur|format|deck( name)?|description) ?:"
)
_TOTAL = re.compile(
    r"((nombre|nb) )?((sous |sub ?|grand )?total|totaux)( (de |des |du )?(cartes|cards|deck|general))?"
    r" \d+( cartes| cards)?|(nombre|nb) de cartes \d+|card count \d+|\d+ (cartes|cards)( (au |in )?total)?"
    r"|page \d+( (sur |of )?\d+)?"
    r"|((prix|cout|valeur) totale?|total( (price|cost|value))?)( \d+)+( (eur|euros?|usd|tix|po))?"
)
_FORGE_PART = re.compile(r"\[(avatar|schemes|conspiracy|dungeon|attractions|contraptions)\]", re.I)
_SUBTOTAL = re.compile(r"\D.* [(\[](\d+)(?: cartes| cards)?[)\]] ?:?")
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
_COUNT = re.compile(r"[x×]?(\d{1,2})[x×]?", re.I)
_BARE_NUMBER = re.compile(r"([0-9]{1,4})(\D.*)|(.*?[^\d\s*=–—-])(?: ?[*=] ?| [-–—] | )([0-9]{1,4})")
_SET_BEFORE = re.compile(r"\[(\w{0,6})(?:[:#]([\w★*-]+))?\] ?")
_SMALLEST_DECK, _LARGEST_SIDEBOARD = 40, 15


def read(text: str) -> Reading:
    reading, section, part = Reading(), "", ""
    headings, comments, settings, tokens = [], [], [], []
    extra: dict[str, str] = {}
    rows = list(filter(None, map(tidy, text.split("\n"))))
    for index, row in enumerate(rows):
        title = _COUNTS.sub("", fold(row)) if len(row) < 40 else ""
        if title in _MAIN or (title and section_named(title)):
            section, part, extra = section_named(title), "", {}
        elif title == "stock cache":
            section, part, extra = "", "", HIDDEN
        elif title in _ABOUT or (title and names_tokens(title)):
            part = title
        elif _SETTING.match(row) or (part in _ABOUT and row.startswith("Name ")):
            settings += [] if part == "about" else [row]
        elif _GROUP.fullmatch(title) or (title and _is_layout(row)) or _heads(rows, index):
            headings.append(row)
            part = ""
        elif _COMMENT.match(row):
            comments.append(row)
        elif part and part not in _ABOUT:
            tokens.append(row)
        elif row.strip("-=_*.,;…~ ") or set(row) == {"_"}:
            reading.add(replace(parse(row, section), extra=dict(extra)))
    reading.mention("Intertitres et totaux laissés de côté", headings)
    reading.mention("Commentaires laissés de côté", comments)
    reading.mention("Réglages du fichier laissés de côté", settings)
    reading.mention("Jetons laissés de côté", tokens)
    _mention_last_block(text, reading)
    return reading


def _is_layout(row: str) -> bool:
    return bool(_TOTAL.fullmatch(fold(row)) or _FORGE_PART.fullmatch(row))


def _heads(rows: list[str], index: int) -> bool:
    """ "Rampe :" or "Rampe (7)", above lines that open with their quantities and add up to that."""
    subtotal = _SUBTOTAL.fullmatch(rows[index][:80])
    if (
        not (subtotal or rows[index].endswith(":"))
        or _LEADING.match(rows[index])
        or _COMMENT.match(rows[index])
    ):
        return False
    total = 0
    for row in rows[index + 1 : index + 200]:
        if not (found := _LEADING.match(row)):
            break
        total += read_quantity(found[1])[0]
    return total > 0 and (rows[index].endswith(":") or total == int(subtotal[1] if subtotal else 0))


def _mention_last_block(text: str, reading: Reading) -> None:
    """MTGO sets its sideboard apart by a blank line alone, as people do with their lands."""
    blocks = re.split(r"\n\s*\n", text.strip(), maxsplit=2)
    if len(blocks) != 2 or any(line.section or line.extra for line in reading.lines):
        return
    last = sum(line.quantity for line in reading.lines[-len(blocks[1].split("\n")) :])
    if last <= _LARGEST_SIDEBOARD and sum(line.quantity for line in reading.lines) - last >= _SMALLEST_DECK:
        reading.notes.append(
            "Ce qui suit la ligne vide compte dans le deck. Si c’est la réserve, écris « Réserve » au-dessus."
        )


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
    line = Line(row, rest, section=section, verbatim=rest)
    if len(rest) <= 2 * MAX_NAME:
        if found := _SET_BEFORE.match(rest):
            line = replace(line, name=rest[found.end() :], edition=found[1], number=found[2] or "")
        if not written:
            written, line = _trailing_quantity(line)
        line = remarks.peeled(line)
        if not written:
            written, line = _trailing_quantity(line)
            line = remarks.peeled(line)
    quantity, problem = read_quantity(written or "1")
    return replace(
        line, name=line.name.strip(" ,;") or row, quantity=quantity, problem=problem, counted=bool(written)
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


def starts_with_quantity(text: str) -> bool:
    return bool(_LEADING.match(text))


def _trailing_quantity(line: Line) -> tuple[str, Line]:
    if found := _TRAILING.search(line.name):
        return found[1] or found[2] or found[3], replace(line, name=line.name[: found.start()])
    counts = [count for words in line.remarks if (count := _COUNT.fullmatch(words))]
    if counts:
        return counts[0][1], replace(line, remarks=tuple(w for w in line.remarks if w != counts[0][0]))
    return "", line
