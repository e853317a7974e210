"""Finding articles, blind to case, accents and plurals."""

import functools
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from arpenteur_site.reference.book import Article, Aside
from rulebook import french

MOST_TERMS = 12
_FILLERS = (
    "a au aux avec c ce combien comment d dans de des du en est et il j je l la le les ma me mes mon on ou "
    "par peut pour qu quand que quel quelle quoi s sa se ses si son sur un une y"
)
# A tag or an entity, which is left alone; or a word.
_PIECE = re.compile(r"<[^>]*>|&#?\w+;|(\w+)")
_TITLE, _KEYWORD, _MOST_MENTIONS = 20, 10, 5


def terms(query: str) -> list[str]:
    """The beginnings of words that an article must hold."""
    words = french.fold(query).split()
    telling = [word for word in words if word not in _FILLERS.split()] or words
    return [word[:-1] if len(word) > 3 and word[-1] in "sx" else word for word in telling[:MOST_TERMS]]


def _matches(word: str, term: str) -> bool:
    """A term as short as PO or KO is a whole word, or it would be found everywhere."""
    return word.startswith(term) if len(term) > 2 else word == term


@functools.lru_cache(maxsize=512)
def _words(article: Article) -> tuple[str, ...]:
    return tuple(f" {french.fold(text)} " for text in (article.title, article.keywords, article.text))


def _score(article: Article, term: str) -> int:
    title, keywords, text = (
        words.count(f" {term}" if len(term) > 2 else f" {term} ") for words in _words(article)
    )
    return _TITLE * bool(title) + _KEYWORD * bool(keywords) + min(text, _MOST_MENTIONS)


def _marked(body: str, wanted: Sequence[str]) -> str:
    def mark(piece: re.Match[str]) -> str:
        found = piece[1] and any(_matches(french.fold(piece[1]), term) for term in wanted)
        return f"<mark>{piece[0]}</mark>" if found else piece[0]

    return _PIECE.sub(mark, body)


def find(articles: Iterable[Article], query: str) -> list[Article]:
    """Those that hold every term, best first, with the words found marked."""
    wanted = terms(query)
    if not wanted:
        return list(articles)
    return [replace(article, body=_marked(article.body, wanted)) for article in ranked(articles, wanted)]


def ranked(articles: Iterable[Article], wanted: Sequence[str]) -> list[Article]:
    scored = [(article, [_score(article, term) for term in wanted]) for article in articles]
    return [article for article, scores in sorted(scored, key=lambda pair: -sum(pair[1])) if all(scores)]


def only(articles: Iterable[Article], kind: Aside) -> list[Article]:
    """Articles cut down to their rulings, or to their house rules."""
    cut = (
        replace(article, body="".join(text for which, text in article.asides if which == kind))
        for article in articles
    )
    return [article for article in cut if article.body]
