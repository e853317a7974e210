"""The XML decks of MTGO (.dek), Cockatrice (.cod), OCTGN (.o8d) and their like."""

import io
import re
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree

from cards.lists.lines import (
    MAX_LINES,
    SIDEBOARD,
    Line,
    Reading,
    Unreadable,
    names_tokens,
    read_quantity,
    section_named,
    tidy,
    too_long,
)

_DECLARATION = re.compile(r"\s*<\?xml[^>]*\?>")
_START = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|Deck\b|cockatrice_deck|html)", re.I)
_FOREIGN = "Ce fichier XML n’est ni un deck MTGO (.dek), ni un deck Cockatrice (.cod) ou OCTGN (.o8d)."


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
        for index, (event, node) in enumerate(
            ElementTree.iterparse(source, ("start", "end"), forbid_dtd=True)
        ):
            tag = node.tag.rpartition("}")[2].lower()
            values = {key.lower(): tidy(value) for key, value in node.attrib.items()}
            if index == 0 and "deck" not in tag:
                raise Unreadable(_FOREIGN)
            if tag in ("zone", "section") or section_named(tag):
                zone = values.get("name", tag) if event == "start" else ""
            elif event == "end" and (tag == "card" or (tag == "cards" and not len(node))):
                inner = {child.tag.lower(): tidy(child.text or "") for child in node}
                line = _line({"name": tidy(node.text or ""), **inner, **values}, zone)
                if names_tokens(zone):
                    tokens.append(line.name)
                else:
                    reading.add(line)
    except DefusedXmlException:
        raise Unreadable(_FOREIGN) from None
    except ParseError as error:
        raise Unreadable(f"Ce fichier XML est abîmé vers la ligne {error.position[0]}.") from None
    reading.mention("Jetons laissés de côté", tokens)
    return reading


def _line(values: dict[str, str], zone: str) -> Line:
    written = next((values[key] for key in ("quantity", "qty", "count", "number") if values.get(key)), "1")
    quantity, problem = read_quantity(written)
    name = values.get("name", "")
    return Line(
        text=f"{written} {name}",
        name=name or "?",
        quantity=quantity,
        edition=values.get("setshortname") or values.get("set", ""),
        number=values.get("collectornumber", ""),
        printing_id=values.get("uuid", "").lower(),
        section=SIDEBOARD if values.get("sideboard", "").lower() == "true" else section_named(zone),
        problem=problem if name else "Cette ligne n’a pas de nom de carte.",
    )
