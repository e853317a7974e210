"""Typed text as Markdown that any reader shows as the application does."""

import re
from collections.abc import Callable

from markdown_it.token import Token

from campaigns import story

_MARKS = re.compile(r"[\\`*_\[\]<>#|~&$]|^\d+[.)](?= )|^[-+=]")
# Code spans, escapes and bare addresses stay. Links are resolved, and HTML, pictures and scripts made plain.
_INLINE = re.compile(
    rf"{story.LINK.pattern}|(?<!`)(`+)(?!`).+?(?<!`)\2(?!`)|\\.|<(?:https?|mailto):[^\s<>]+>"
    r"|(<|!(?=\[)|\](?=[(:]\s*<?(?i:javascript|vbscript|data|file):))"
)


def plain(words: str) -> str:
    """A name or a sentence that holds no Markdown, on one line."""
    return _MARKS.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", re.sub(r"[ \t\r\n]+", " ", words))


def prose(typed: str, link: Callable[[str], str]) -> str:
    """`link` gives the Markdown for a `[[name]]`."""

    def inline(found: re.Match[str]) -> str:
        if found[1]:
            return link(found[1].strip())
        return "\\" + found[3] if found[3] else found[0]

    source = re.split(r"\r\n?|\n", typed.rstrip())
    lines = [_INLINE.sub(inline, line) for line in source]
    for block in story.blocks("\n".join(source)):
        start, end = block.map or (0, 0)
        if block.type in ("fence", "code_block"):
            lines[start:end] = source[start:end]
            lines += [block.markup] * _is_left_open(block, end - start)
        elif block.type == "paragraph_open":
            lines[start : end - 1] = [line.rstrip() + "  " for line in lines[start : end - 1]]
        elif block.type == "heading_open" and block.markup in ("#", "##"):
            # The file around the text owns the first two heading levels.
            lines[start] = lines[start].replace(block.markup, "###", 1)
    return "\n".join(lines)


def _is_left_open(block: Token, length: int) -> bool:
    """Such a fence would swallow the rest of the file."""
    inside = block.content.removesuffix("\n").count("\n") + 1 if block.content else 0
    return block.type == "fence" and not block.level and length < inside + 2


def quoted(heading: str, markdown: str) -> str:
    return "\n".join(f"> {line}" for line in [f"**{heading}**", "", *markdown.split("\n")])


def bullets(lines: list[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
