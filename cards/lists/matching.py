"""Which card each line means. Only an exact name is taken without asking."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from uuid import UUID

from cards.access import Scope
from cards.lists import enumerations, remarks, text
from cards.lists.editions import Editions
from cards.lists.lines import MAX_LINES, MAX_NAME, Line, Reading, too_long
from cards.lists.names import SURE, Names
from cards.models import Printing
from cards.queries.search import preferred_printings
from rulebook import french
from rulebook.terms import Term


class Status(Term):
    MATCHED = "matched", "reconnue"
    DOUBTFUL = "doubtful", "douteuse"
    UNKNOWN = "unknown", "inconnue"


@dataclass(frozen=True)
class Match:
    line: Line
    status: Status
    candidates: list[Printing]  # Best first. A matched line has exactly one.
    sure: bool = False  # A doubtful line whose first candidate differs by a mere spelling slip.


@dataclass(frozen=True)
class _Guess:
    line: Line
    cards: list[UUID]
    exact: bool = False
    sure: bool = False
    other_halves: tuple[str, ...] = ()  # Of "A // B", what names no card.


def match(reading: Reading, scope: Scope, plane: str = "") -> list[Match]:
    """One match per card named. Adds to the reading's notes, and raises `Unreadable`."""
    names = Names(scope)
    lines = _settle_remarks(_one_card_each(_settle_remarks(reading.lines, names), names), names)
    lines = _settle_bare_numbers(lines, names, reading)
    names.load(near for line in lines if not _named(line, names) for _, near in names.near(line.name))
    guesses = [_guess(line, names) for line in lines]
    in_a_set = {card for g in guesses if g.line.edition or g.line.set_name for card in g.cards}
    editions = Editions(scope, lines, in_a_set)
    guesses = [_narrowed(guess, editions) for guess in guesses]
    asked = [{card: editions.best(card, guess.line)[1] for card in guess.cards} for guess in guesses]
    named = Printing.objects.select_related("card").in_bulk({pk for a in asked for pk in a.values() if pk})
    usual = preferred_printings({card for a in asked for card, pk in a.items() if not pk}, plane)
    matches, replaced = [], []
    for guess, wanted in zip(guesses, asked, strict=True):
        line, candidates = guess.line, [named[pk] if pk else usual[card] for card, pk in wanted.items()]
        matches.append(Match(line, _status(guess), candidates, guess.sure and not line.problem))
        if guess.exact and (line.edition or line.set_name) and not any(wanted.values()):
            replaced.append(f"{line.name} ({line.edition or line.set_name})")
    unused = [words for guess in guesses for words in (*guess.line.remarks, *guess.other_halves)]
    reading.mention("Mentions laissées de côté", list(dict.fromkeys(unused)))
    reading.mention("Édition absente du catalogue, remplacée par une autre", replaced)
    if names.exhausted:
        reading.notes.append("Beaucoup de noms sont inconnus : seuls les premiers ont des propositions.")
    return matches


def summed(matches: Iterable[Match]) -> list[Match]:
    """One line for the copies of a card that was recognised."""
    found: dict[object, Match] = {}
    for index, one in enumerate(matches):
        key = one.candidates[0].pk if one.status == Status.MATCHED else index
        before = found[key].line.quantity if key in found else 0
        found[key] = replace(one, line=replace(one.line, quantity=before + one.line.quantity))
    return list(found.values())


def summary(matches: list[Match]) -> str:
    tally = Counter(match.status for match in matches)
    parts = french.listing(french.count(tally[status], status.label) for status in Status if tally[status])
    cards = french.count(sum(match.line.quantity for match in matches), "carte")
    return f"{cards} en {french.count(len(matches), 'ligne')} : {parts}."


def _one_card_each(lines: list[Line], names: Names) -> list[Line]:
    names.load(name for line in lines for name in (line.name, line.verbatim, line.other_name))
    unknown = [line for line in lines if not names.exact(line.name)]
    if sum(len(enumerations.pieces(line)) for line in unknown) > 2 * MAX_LINES:
        raise too_long()
    names.load(n for line in unknown for n in (line.text, *enumerations.possible_names(line)))
    cards = [card for line in lines for card in _cards_on(line, names)]
    if len(cards) > MAX_LINES:
        raise too_long()
    return cards


def _cards_on(line: Line, names: Names) -> Iterator[Line]:
    if line.verbatim != line.name and names.exact(line.verbatim):  # "(Used)" was no set, nor "(2)" a count.
        quantity = 1 if line.verbatim == line.text else line.quantity
        yield replace(line, name=line.verbatim, quantity=quantity, edition="", number="", remarks=())
    elif names.exact(line.name):
        yield line
    elif line.verbatim and names.exact(line.text):  # The name starts with a number.
        yield replace(line, name=line.text, quantity=1, problem="")
    else:
        cards = enumerations.split(line, lambda name: bool(names.exact(name)), names.resembles)
        yield from (replace(card, extra=line.extra) for card in cards)


def _settle_remarks(lines: list[Line], names: Names) -> list[Line]:
    """The catalogue tells where each name ends, and which remark is a set."""
    names.load(name for line in lines for name in (line.name, *map(_with_brackets, _bracketed(line))))
    others = [[] if names.exact(line.name) else _other_readings(line, names) for line in lines]
    names.load(name for found in others for line in found for name in (line.name, *_halves(line)))
    settled = []
    for line, found in zip(lines, others, strict=True):
        whole = [other for other in _bracketed(line) if names.exact(_with_brackets(other))]
        if whole:
            line = replace(
                line, name=_with_brackets(whole[0]), edition="", remarks=(line.edition, *line.remarks)
            )
            line = replace(line, remarks=tuple(w for w in line.remarks if w and f"({w})" not in line.name))
        elif found:
            line = next((other for other in found if names.exact(other.name)), found[0])
        settled.append(remarks.with_known_set(line, names))
    return settled


def _bracketed(line: Line) -> list[tuple[str, str]]:
    """A few names end with words in brackets."""
    return [
        (line.name, words) for words in (line.edition, *line.remarks[:1]) if f"({words}) " in line.verbatim
    ]


def _with_brackets(pair: tuple[str, str]) -> str:
    return f"{pair[0]} ({pair[1]})"


def _other_readings(line: Line, names: Names) -> list[Line]:
    if len(line.name) > MAX_NAME:
        return []
    peeled = line if line.verbatim else remarks.peeled(line)
    return [other for other in (line, peeled, remarks.with_bare_set(peeled, names)) if other]


def _settle_bare_numbers(lines: list[Line], names: Names, reading: Reading) -> list[Line]:
    """Or "Mur d’épées 4" would pass for one misspelt card."""
    others = [None if names.exact(line.name) else text.with_bare_number_as_quantity(line) for line in lines]
    names.load(other.name for other in others if other)
    others = [
        other if other and (names.exact(other.name) or names.resembles(other.name)) else None
        for other in others
    ]
    reading.mention(
        "Nombre lu comme la quantité", [other.text for other in others if other and other.counted]
    )
    return [other or line for line, other in zip(lines, others, strict=True)]


def _halves(line: Line) -> list[str]:
    return [half.strip() for half in re.split("/+| [-–—] ", line.name)]


def _named(line: Line, names: Names) -> list[UUID]:
    first, second = names.exact(line.name), names.exact(line.other_name)
    return [card for card in first if card in second] or first + second


def _guess(line: Line, names: Names) -> _Guess:
    if cards := _named(line, names):
        return _Guess(line, cards, exact=True)
    near = [(score, card) for score, spelling in names.near(line.name) for card in names.exact(spelling)]
    named = list(dict.fromkeys(card for half in _halves(line) for card in names.exact(half)))
    others = tuple(half for half in _halves(line) if not names.exact(half)) if len(named) == 1 else ()
    cards = list(dict.fromkeys([*(card for _, card in near), *named]))
    if cards == named and len(named) == 1 and all(half[:1].islower() for half in others):  # A comment.
        return _Guess(line, named, exact=True, other_halves=others)
    sure = len({card for score, card in near if score >= SURE}) == 1
    return _Guess(line, cards, sure=sure, other_halves=others if cards == named else ())


def _narrowed(guess: _Guess, editions: Editions) -> _Guess:
    """Let the line's set, number or id tell apart cards that share a name, or offer a foreign one."""
    card = editions.identified(guess.line)
    if card and card not in guess.cards:
        return _Guess(guess.line, [card, *guess.cards], sure=not guess.exact)
    if guess.other_halves and editions.best(guess.cards[0], guess.line)[0]:
        return replace(guess, exact=True)  # One half names it, and it is in that set.
    if guess.sure and (guess.line.edition or guess.line.printing_id):
        # A tool wrote this name: in a set where the candidate is not, it is a newer card, not a slip.
        return replace(guess, sure=editions.best(guess.cards[0], guess.line)[0] > 0)
    if len(guess.cards) < 2 or not guess.exact:
        return guess
    fits = {card: editions.best(card, guess.line)[0] for card in guess.cards}
    return replace(guess, cards=[card for card, fit in fits.items() if fit == max(fits.values())])


def _status(guess: _Guess) -> Status:
    if not guess.cards:
        return Status.UNKNOWN
    certain = guess.exact and len(guess.cards) == 1 and not guess.line.problem
    return Status.MATCHED if certain else Status.DOUBTFUL
