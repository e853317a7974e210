"""File names that every system accepts, and that stay distinct where case does not count."""

import re
from collections.abc import Hashable

from django.utils.text import slugify

from rulebook import french

_LONGEST = 60
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows opens no file of these names.


def stem(name: str) -> str:
    slug = slugify(french.fold(name))[:_LONGEST].strip("-") or "sans-nom"
    return f"{slug}-1" if _DEVICES.fullmatch(slug) else slug


class Paths(dict[Hashable, str]):
    """By subject, its file. Each is one folder deep, so `../` leads to any from any."""

    def __init__(self) -> None:
        super().__init__()
        self._taken: set[str] = set()

    def add(self, subject: Hashable, folder: str, name: str, suffix: str = ".md") -> str:
        if subject not in self:
            path, rank = f"{folder}/{stem(name)}{suffix}", 1
            while path in self._taken:
                rank += 1
                path = f"{folder}/{stem(name)}-{rank}{suffix}"
            self._taken.add(path)
            self[subject] = path
        return self[subject]
