"""Finding articles, blind to case, accents and the endings of words."""

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from arpenteur_site.reference.book import Article, Aside
from rulebook import french

MOST_TERMS = 12
_FILLERS = (
    "a au aux avec c ce combien comment d dans de des du en est et il j je l la le les m ma me mes mon on ou "
    "par peut peux pour puis qu quand que quel quelle qui quoi s sa se ses si son suis sur t tu un une y "
    "ai faire fait faut marche passe"
)
# A tag or an entity, which is left alone; or a word.
_PIECE = re.compile(r"<[^>]*>|&#?\w+;|(\w+)")
_DIE, _DICE = re.compile(r"\bdés?\b", re.IGNORECASE), "dice"
_DOTTED = re.compile(r"(?<=\b\w)\.(?=\w\b)")
_TITLE, _KEYWORD, _MOST_MENTIONS = 20, 10, 5


def _folded(text: str) -> list[str]:
    """Folding alone would make « dé » a preposition, and « k.o. » two letters."""
    text = _DIE.sub(_DICE, unicodedata.normalize("NFC", text))
    return french.fold(_DOTTED.sub("", text)).split()


@functools.lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    import snowballstemmer  # It loads thirty languages, which a server may never need.

    return str(snowballstemmer.stemmer("french").stemWord(word))  # A stemmer is not safe between threads.


def terms(query: str) -> list[str]:
    words = _folded(query)
    return ([word for word in words if word not in _FILLERS.split()] or words)[:MOST_TERMS]


def _matches(word: str, term: str) -> bool:
    """By its stem, or as typed so far. A term as short as PO or KO is a whole word."""
    return word == term or (len(term) > 2 and (word.startswith(term) or _stem(word) == _stem(term)))


@functools.lru_cache(maxsize=512)
def _words(article: Article) -> tuple[Counter[str], ...]:
    return tuple(Counter(_folded(text)) for text in (article.title, article.keywords, article.text))


@functools.lru_cache(maxsize=8192)
def _score(article: Article, term: str) -> int:
    title, keywords, text = (
        sum(count for word, count in words.items() if word[0] == term[0] and _matches(word, term))
        for words in _words(article)
    )
    return _TITLE * bool(title) + _KEYWORD * bool(keywords) + min(text, _MOST_MENTIONS)


def _marked(body: str, wanted: Sequence[str]) -> str:
    def mark(piece: re.Match[str]) -> str:
        found = any(_matches(word, term) for word in _folded(piece[1] or "") for term in wanted)
        return f"<mark>{piece[0]}</mark>" if found else piece[0]

    return _PIECE.sub(mark, body)


def find(articles: Iterable[Article], query: str) -> list[Article]:
    """Those that hold every term, or else all but one; best first, with the words found marked."""
    wanted = terms(query)
    if not wanted:
        return list(articles)
    articles = list(articles)
    found = ranked(articles, wanted) or ranked(articles, wanted, spared=len(wanted) > 2)
    return [replace(article, body=_marked(article.body, wanted)) for article in found]


def ranked(articles: Iterable[Article], wanted: Sequence[str], spared: int = 0) -> list[Article]:
    scored = [(article, [_score(article, term) for term in wanted]) for article in articles]
    scored.sort(key=lambda pair: -sum(pair[1]))
    return [article for article, scores in scored if scores.count(0) <= spared]


def only(articles: Iterable[Article], kind: Aside) -> list[Article]:
    """Articles cut down to their rulings, or to their house rules."""
    cut = (
        replace(article, body="".join(text for which, text in article.asides if which == kind))
        for article in articles
    )
    return [article for article in cut if article.body]
