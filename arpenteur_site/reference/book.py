"""The reference as data: chapters of articles, written in templates/reference/chapters/."""

import functools
import html
import re
from dataclasses import dataclass, field

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from arpenteur_site.reference import facts
from rulebook.house import DEFAULT, HouseRules
from rulebook.terms import Term

# Anchor, which also names the template, then title and icon. Anchors are public addresses: never rename one.
CHAPTERS = (
    ("personnage", "Le personnage", "person"),
    ("jeton", "Le jeton d’arpenteur", "spark"),
    ("caracteristiques", "Les caractéristiques", "star"),
    ("cartes", "Les cartes", "cards"),
    ("argent", "L’argent et les boutiques", "coin"),
    ("hors-combat", "Hors combat", "die"),
    ("combat", "Les combats", "sword"),
    ("intermede", "Entre deux scénarios", "hourglass"),
    ("voleur", "Le Voleur", "mask"),
    ("secrets", "Qui voit quoi", "eye"),
)
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_TAG = re.compile(r"<[^>]*>")


class Aside(Term):
    """What is not the game's own rule. Values appear in addresses."""

    RULING = "arbitrages", "Arbitrages"
    SETTING = "maison", "Règles maison"


@dataclass(frozen=True)
class Article:
    anchor: str
    title: str
    body: str  # HTML.
    keywords: str = ""  # What someone may search for, though the text never says it.
    asides: tuple[tuple[Aside, str], ...] = ()

    @property
    def text(self) -> str:
        return html.unescape(_TAG.sub(" ", self.body))

    def linked(self, address: str) -> SafeString:
        """The body, with its cross-references leading to the whole reference at this address."""
        return mark_safe(self.body.replace('href="#', f'href="{html.escape(address)}#'))


@dataclass(frozen=True)
class Chapter:
    anchor: str
    numeral: str
    title: str
    icon: str
    articles: tuple[Article, ...]


@dataclass
class Draft:
    """What a chapter's tags fill in while its template is rendered."""

    articles: list[Article] = field(default_factory=list)
    asides: list[tuple[Aside, str]] = field(default_factory=list)


@functools.lru_cache(maxsize=16)
def chapters(rules: HouseRules = DEFAULT) -> tuple[Chapter, ...]:
    """The reference as it reads under these house rules."""
    context = facts.under(rules)
    written = []
    for numeral, (anchor, title, icon) in zip(_NUMERALS, CHAPTERS, strict=True):
        draft = Draft()
        render_to_string(f"reference/chapters/{anchor}.html", {**context, "draft": draft})
        written.append(Chapter(anchor, numeral, title, icon, tuple(draft.articles)))
    return tuple(written)


@functools.lru_cache(maxsize=16)
def articles(rules: HouseRules = DEFAULT) -> dict[str, Article]:
    return {article.anchor: article for chapter in chapters(rules) for article in chapter.articles}
