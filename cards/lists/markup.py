"""The XML decks of MTGO (.dek) and Cockatrice (.cod)."""

import io
import re
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree

from cards.lists.lines import MAX_LINES, SIDEBOARD, Line, Reading, Unreadable, read_quantity, tidy, too_long

_DECLARATION = re.compile(r"\s*<\?xml[^>]*\?>")
_START = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|Deck\b|cockatrice_deck|html)", re.I)
_FOREIGN = "Ce fichier XML n’est ni un deck MTGO (.dek) ni un deck Cockatrice (.cod)."


def is_markup(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> Reading:
    if text.count("<") > 4 * MAX_LINES:
        raise too_long()
    # The text is already decoded, whatever encoding its declaration names.
    declaration = _DECLARATION.match(text)
    source = io.StringIO(text[declaration.end() :] if declaration else text)
    reading, zone, tokens = Reading(), "", []
    try:
        for index, (_, node) in enumerate(ElementTree.iterparse(source, ("start",), forbid_dtd=True)):
            tag = node.tag.rpartition("}")[2].lower()
            values = {key.lower(): tidy(value) for key, value in node.attrib.items()}
            if index == 0 and tag not in ("deck", "cockatrice_deck"):
                raise Unreadable(_FOREIGN)
            if tag == "zone":
                zone = values.get("name", "")
            elif tag == "card" and zone == "tokens":
                tokens.append(values.get("name", ""))
            elif tag in ("card", "cards"):
                reading.add(_line(values, zone))
    except DefusedXmlException:
        raise Unreadable(_FOREIGN) from None
    except ParseError as error:
        raise Unreadable(f"Ce fichier XML est abîmé vers la ligne {error.position[0]}.") from None
    reading.mention("Jetons laissés de côté", tokens)
    return reading


def _line(values: dict[str, str], zone: str) -> Line:
    written = values.get("quantity") or values.get("number") or "1"
    quantity, problem = read_quantity(written)
    name = values.get("name", "")
    return Line(
        text=f"{written} {name}",
        name=name or "?",
        quantity=quantity,
        edition=values.get("setshortname", ""),
        number=values.get("collectornumber", ""),
        printing_id=values.get("uuid", "").lower(),
        section=SIDEBOARD if zone == "side" or values.get("sideboard", "").lower() == "true" else "",
        problem=problem if name else "Cette ligne n’a pas de nom de carte.",
    )
