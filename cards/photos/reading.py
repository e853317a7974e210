"""A photo as one more card list."""

from collections import Counter
from dataclasses import dataclass, field
from uuid import UUID

import cv2
import numpy as np
from django.db.models import Count, Q
from django.forms import ValidationError

from cards import basics
from cards.access import Scope
from cards.lists.lines import Line, Unreadable
from cards.lists.matching import Match, Status
from cards.lists.names import MOST_CANDIDATES
from cards.models import Card, Printing
from cards.photos import networks, scanning
from cards.photos.lexicon import Lexicon
from cards.photos.networks import Pixels
from cards.photos.strips import Strip
from cards.photos.titles import Page, Title
from cards.queries.search import preferred_printings
from rulebook.french import fold
from tables import pictures
from tables.jobs.running import progress

_LONGEST_SIDE = 4200
_MOST_SECOND_LOOKS = 45
_LEGIBLE = 0.85
_DARK = 60  # Out of 255, for the brightest hundredth of the picture.
_BLURRED = 0.045
_TOO_DARK = "Cette photo est trop sombre. Allume une lampe sur le côté, sans flash, et reprends-la."
_ADVICE = "Pose les cartes à plat, en colonnes, tous les titres visibles, et photographie-les du dessus."


@dataclass
class Photo:
    pixels: Pixels  # Upright.
    found: list[tuple[Match, Strip]] = field(default_factory=list)  # A title each, column after column.
    unread: list[Strip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read(data: bytes, scope: Scope, plane: str = "", at_hand: Q | None = None) -> Photo:
    """In a doubt, the cards `at_hand` come first. Raises `Unreadable`."""
    decoding, loading = networks.WORKERS.submit(_decoded, data), networks.WORKERS.submit(networks.load)
    lexicon = Lexicon(scope)
    pixels = decoding.result()
    if len(lexicon.cards) <= 2 * len(basics.CARD_IDS):
        raise Unreadable("Pour reconnaître des cartes sur une photo, il faut d’abord importer le catalogue.")
    loading.result()
    progress("Recherche des titres", 15)
    pixels, texts = scanning.lines(pixels)
    photo, found = Photo(pixels), _titles(Page(texts), pixels, lexicon)
    if opposite := _across_the_table(found, len(pixels)):
        found = [title for title in found if title not in opposite]
        photo.unread += [title.text.strip for title in opposite]
        photo.notes.append("Les cartes à l’envers, en haut de la photo, sont laissées à ton vis-à-vis.")
    flaw = _flaw(pixels)
    if not any(title.names or _is_legible(title) for title in found):
        raise Unreadable(flaw or f"Aucune carte n’est lisible sur cette photo. {_ADVICE}")
    # In the dark, most titles are not even found, however well the others read.
    if flaw == _TOO_DARK or (flaw and sum(t.status == Status.MATCHED for t in found) < 0.7 * len(found)):
        photo.notes.append(flaw)
    _match(photo, sorted(found, key=_place), lexicon, at_hand or Q(pk__in=[]), plane)
    return photo


def _decoded(data: bytes) -> Pixels:
    try:
        picture = pictures.opened(data, _LONGEST_SIDE).convert("RGB")
    except ValidationError as error:
        raise Unreadable(error.messages[0]) from error
    return np.asarray(cv2.cvtColor(np.asarray(picture), cv2.COLOR_RGB2BGR))


def _across_the_table(found: list[Title], height: int) -> list[Title]:
    """Upside down, at the top edge, and beyond all the others: the cards of whoever sits opposite."""
    first = min(
        (t.text.strip.y for t in found if t.text.strip.quarter != 2 and t.status == Status.MATCHED), default=0
    )
    beyond = [title for title in found if title.text.strip.y < min(first, height / 5)]
    return [title for title in beyond if title.text.strip.quarter == 2]


def _titles(page: Page, pixels: Pixels, lexicon: Lexicon) -> list[Title]:
    progress("Lecture des titres", 55)
    scanning.read([text for text in page.texts if not page.is_inside_paragraph(text)], pixels, lexicon)
    if page.is_list():
        scanning.read([text for text in page.texts if not text.spelling], pixels, lexicon)
    progress("Second regard sur les doutes", 80)
    candidates = page.candidates()
    scanning.look_again(page.unsettled(candidates)[:_MOST_SECOND_LOOKS], pixels, lexicon)
    return page.titles(candidates)


def _flaw(pixels: Pixels) -> str:
    shrink = min(1200 / max(pixels.shape), 1)
    grey = cv2.cvtColor(
        cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2GRAY
    )
    darkest, brightest = np.percentile(grey, (1, 99))
    if brightest < _DARK:
        return _TOO_DARK
    edges = np.percentile(np.abs(cv2.Laplacian(grey, cv2.CV_32F)), 99.8)
    if brightest - darkest > _DARK and edges < _BLURRED * 4 * (brightest - darkest):
        return "Cette photo est floue. Touche l’écran pour faire le point sur les cartes, et ne bouge plus."
    return ""


def _is_legible(title: Title) -> bool:
    return bool(title.text.spelling and title.text.spelling.confidence > _LEGIBLE)


def _place(title: Title) -> tuple[float, float]:
    return title.text.strip.corners()[0][0] // 300, title.text.strip.y


def _match(photo: Photo, found: list[Title], lexicon: Lexicon, at_hand: Q, plane: str) -> None:
    ids = {card for title in found for name in title.names for card in lexicon.cards[name]}
    cards = Card.objects.in_bulk(ids)
    printed = Counter(dict(Printing.objects.filter(card__in=ids).values_list("card").annotate(Count("id"))))
    near = set(Card.objects.filter(at_hand, pk__in=ids).values_list("pk", flat=True))
    printings = preferred_printings(ids, plane)
    halves: list[tuple[UUID, Title]] = []
    for title in found:
        if not title.names and not _is_legible(title):
            photo.unread.append(title.text.strip)
            continue
        meant = list(dict.fromkeys(card for name in title.names for card in _bearers(name, lexicon, cards)))
        if any(not fit.is_whole and fit.letters == title.names[0] for fit in title.text.fits if title.names):
            meant.sort(
                key=lambda card: -printed[card]
            )  # Only its start shows: the most printed is the likeliest.
        meant.sort(key=lambda card: card not in near)
        status = Status.DOUBTFUL if title.status == Status.MATCHED and len(meant) > 1 else title.status
        if meant and " // " in cards[meant[0]].name_en:
            if any(card == meant[0] and _is_other_half(title, other) for card, other in halves):
                continue
            halves.append((meant[0], title))
        line = Line(title.text.words, title.text.words, title.quantity)
        candidates = [printings[card] for card in meant[:MOST_CANDIDATES]]
        photo.found.append((Match(line, status, candidates), title.text.strip))


def _bearers(name: str, lexicon: Lexicon, cards: dict[UUID, Card]) -> list[UUID]:
    """Among namesakes, those that are not typed in, and of which it is the whole name."""

    def claim(card: Card) -> tuple[bool, bool]:
        wholes = {fold(whole).replace(" ", "") for whole in (card.name, card.name_en)}
        return not card.typed_in, name in wholes or " // " not in card.name_en

    claims = {card: claim(cards[card]) for card in lexicon.cards[name]}
    return [card for card in claims if claims[card] == max(claims.values())]


def _is_other_half(title: Title, other: Title) -> bool:
    along, down = other.text.strip.offset(title.text.strip)
    return title.names[0] != other.names[0] and abs(along) + abs(down) < 20 * other.text.strip.height
