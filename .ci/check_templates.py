"""Fail on what the Content-Security-Policy would silently drop from a page, and on lines too wide to read."""

import re
import sys
from pathlib import Path

_TAG = r"<[a-z][^<>]*?\s"
FORBIDDEN = {
    "inline script": r"<script\b(?![^>]*\b(?:src=|type=[\"']application/json))",
    "inline stylesheet": r"<style\b",
    "style attribute": _TAG + r"style\s*=",
    "event handler attribute": _TAG + r"on[a-z]+\s*=\s*[\"']",
    "hx-on": r"\bhx-on\b",
    "script in an attribute": r"=\s*[\"'](?:javascript|js):",
}
WIDTH = 140  # Django cannot break a tag across lines.
# Template tags may hold `<` and `>`, which would hide the rest of the element.
_TEMPLATE_TAG = re.compile(r"{%.*?%}|{#.*?#}")


def problems(template: str) -> list[tuple[int, str]]:
    text = _TEMPLATE_TAG.sub(" ", template)
    wide = [(number, "too wide") for number, line in enumerate(template.split("\n"), 1) if len(line) > WIDTH]
    return wide + sorted(
        (text.count("\n", 0, match.end()) + 1, name)
        for name, pattern in FORBIDDEN.items()
        for match in re.finditer(pattern, text, re.IGNORECASE)
    )


def main(files: list[str]) -> int:
    found = [
        f"{file}:{line}: {name}" for file in files for line, name in problems(Path(file).read_text("utf-8"))
    ]
    print("\n".join(found) or f"{len(files)} templates pass")
    return 1 if found or not files else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
