"""From a file's bytes to clean text, whatever saved it."""

import codecs
import re
import unicodedata

from cards.lists.lines import Unreadable

NOT_A_LIST = (
    "Ce fichier n’est pas une liste de cartes. Envoie du texte, un CSV, un .xlsx, un .dek ou un .cod."
)

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ("cp1252", "mac_roman", "cp850")  # Excel's CSV for Windows, Macintosh and MS-DOS.
_FRENCH = re.compile(r"[éèêëàâîïôöùûüçœæ]|(?<![a-zé])[ÉÈÊÀÂÎÔŒÆÇ](?=[a-z])|\b\w’\w")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]")
_WRAPPING = re.compile(r"\x1b\[[0-9;]*m|^```\w*\r?$", re.M)  # From a terminal or a chat.
_LINE_END = re.compile("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")
_TWICE_ENCODED = re.compile("Ã[\x80-\xbf‰€ˆŠ‚Ž‡]|â€™|Å[“’]")


def decode(data: bytes) -> str:
    text = _characters(data)
    sample = text[:4096].rstrip("\0")
    if len(_CONTROL.findall(sample)) > 1 + len(sample) // 50:
        raise Unreadable(NOT_A_LIST)
    return text


def clean(text: str) -> str:
    """Plain line ends, composed accents, and nothing invisible."""
    if _TWICE_ENCODED.search(text):
        text = "\n".join(map(_repaired, text.split("\n")))
    text = _WRAPPING.sub("", text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:2000]
    for zeros, others, encoding in (
        (head[1::2], head[::2], "utf-16-le"),
        (head[::2], head[1::2], "utf-16-be"),
    ):
        if zeros.count(0) * 2 > len(zeros) and others.count(0) * 10 < len(others):
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        sample = data[:200_000]
        legacy = max(_LEGACY, key=lambda name: len(_FRENCH.findall(sample.decode(name, "replace"))))
        # Line by line, since two files put end to end may not share an encoding.
        return "\n".join(_either(line, legacy) for line in data.split(b"\n"))


def _either(line: bytes, legacy: str) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(legacy, "replace")


def _repaired(line: str) -> str:
    """Undo "Ã©" for "é": UTF-8 that a spreadsheet opened as Windows-1252 and saved again."""
    try:
        return b"".join(c.encode("latin-1" if c < "\u0100" else "cp1252") for c in line).decode()
    except UnicodeError:
        return line
