"""From a file's bytes to clean text, whatever saved it.

The libraries load on first use: their tables would add 6 MB to every server process.
"""

import re

from cards.lists.lines import Unreadable

NOT_A_LIST = "Ce fichier n’est pas une liste de cartes : envoie du texte, un CSV, un classeur ou un deck."
# The last three are Excel's CSV for Windows, Macintosh and MS-DOS.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac-roman cp850"
_NO_PART_OF_A_LIST = re.compile(r"[\xad\u200b-\u200f\u202a-\u202e\u2060]|^```\w*$", re.M)  # From a chat.


def decode(data: bytes) -> str:
    import chardet

    lines = data.replace(b"\r", b"\n")  # Or chardet would go by the line ends, and not by the words.
    found = chardet.detect(lines, include_encodings=_ENCODINGS.split(), max_bytes=len(data) + 1)
    if (encoding := found["encoding"]) is None:
        raise Unreadable(NOT_A_LIST)
    return data.decode(encoding, "replace")


def clean(text: str) -> str:
    """Plain line ends, "é" for "Ã©", composed accents, and nothing invisible."""
    import ftfy

    fixed = ftfy.fix_and_explain(text, uncurl_quotes=False, unescape_html=False, explain=False)
    return _NO_PART_OF_A_LIST.sub("", fixed.text)
