"""From a picture to its lines of text, each the right way up and with the names that it may be."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from statistics import median, mode

import cv2
import numpy as np

from cards.photos import networks, strips
from cards.photos.lexicon import Fit, Lexicon, letters_of
from cards.photos.networks import Pixels, Spelling
from cards.photos.strips import Strip

_FIRST_PIXELS, _SECOND_PIXELS = 2_600_000, 6_000_000
_BEST_HEIGHT = 44  # Of a line, in the second search.
_STRETCH = 1.8
_MOST_LINES = 500
_VOTERS = 6
_SETTLED = 6  # A name worth this much needs no further look.
_TITLE_LENGTH = 10  # In heights.


@dataclass(eq=False)
class Text:
    strip: Strip
    other: Strip | None = None  # The same line, as the other search marked it.
    spelling: Spelling | None = None  # None inside a paragraph, which is not worth reading.
    fits: list[Fit] = field(default_factory=list)

    @property
    def words(self) -> str:
        return self.spelling.text if self.spelling else ""


def lines(pixels: Pixels) -> tuple[Pixels, list[Text]]:
    """The picture turned so that most of its text is upright, and that text."""
    found = _upright(strips.find(pixels, min(math.sqrt(_FIRST_PIXELS / pixels[..., 0].size), 1.5)), pixels)
    for _ in range(mode([strip.quarter for strip in found if _is_long(strip)] or [0])):
        found = [strip.turned(pixels.shape[1]) for strip in found]
        pixels = np.asarray(cv2.rotate(pixels, cv2.ROTATE_90_COUNTERCLOCKWISE))
    texts = _merged(_closer(pixels, found), found)
    return pixels, sorted(texts, key=lambda text: -text.strip.length / text.strip.height)[:_MOST_LINES]


def _is_long(strip: Strip) -> bool:
    return strip.length > 3 * strip.height


def _closer(pixels: Pixels, found: list[Strip]) -> list[Strip]:
    """A second search, cropped and stretched in height: the finder misses small, slanted titles."""
    rows, columns = pixels.shape[:2]
    top, left, bottom, right, height = 0, 0, rows, columns, 1.0
    if len(long := list(filter(_is_long, found))) > 10:
        height = median(strip.height for strip in long)
        margin = 20 * height  # About a card.
        top, left = (max(round(min(at) - margin), 0) for at in ([s.y for s in long], [s.x for s in long]))
        bottom, right = (round(max(at) + margin) for at in ([s.y for s in long], [s.x for s in long]))
    elif long:
        height = median(strip.height for strip in long)
    area = pixels[top:bottom, left:right]
    scale = min(
        _BEST_HEIGHT / height / _STRETCH, math.sqrt(_SECOND_PIXELS / _STRETCH / area[..., 0].size), 1.5
    )
    closer = strips.find(area, scale, _STRETCH)
    return [replace(strip, x=strip.x + left, y=strip.y + top) for strip in closer if strip.quarter == 0]


def _merged(found: list[Strip], others: list[Strip]) -> list[Text]:
    """One of the others is taken if it is new, or joins the pieces of a line."""
    texts = [Text(strip) for strip in found]
    for other in others:
        pieces = [t for t in texts if _overlap(other, t.strip) or _overlap(t.strip, other)]
        pieces = [piece for piece in pieces if piece.strip.height < 2.5 * other.height]
        if all(p.strip.length < 0.8 * other.length and p.strip.height > 0.65 * other.height for p in pieces):
            texts = [*(text for text in texts if text not in pieces), Text(other)]
        else:
            pieces[0].other = other
    return texts


def _overlap(strip: Strip, other: Strip) -> bool:
    along, down = strip.offset(other)
    return abs(along) < strip.length / 2 and abs(down) < strip.height / 2


def _upright(found: list[Strip], pixels: Pixels) -> list[Strip]:
    """Lines that lie the same way are read the same way, which a few of them decide."""
    turned: list[Strip] = []
    for is_level in (True, False):
        group = [strip for strip in found if (strip.angle < math.pi / 4) == is_level]
        voters = sorted(group, key=lambda strip: abs(strip.length / strip.height - 7))[:_VOTERS]
        as_is, flipped = (
            sum(spelling.weight for spelling in _spelt(way.cut(pixels) for way in ways))
            for ways in (voters, map(Strip.flipped, voters))
        )
        turned += group if as_is >= flipped else map(Strip.flipped, group)
    return turned


def _spelt(cuts: Iterable[Pixels]) -> list[Spelling]:
    return list(networks.WORKERS.map(networks.spell, cuts))


def read(texts: list[Text], pixels: Pixels, lexicon: Lexicon) -> None:
    spellings = networks.WORKERS.map(lambda text: networks.spell(text.strip.cut(pixels, 0.72)), texts)
    for text, spelling in zip(texts, spellings, strict=True):
        text.spelling, text.fits = spelling, lexicon.fits(spelling)


def look_again(texts: list[Text], pixels: Pixels, lexicon: Lexicon) -> None:
    """Longer, in stronger contrast, and upside down. Each name keeps its best look."""

    def looks(text: Text) -> list[tuple[Strip, Spelling, list[Fit]]]:
        assert text.spelling
        known = tuple(fit.letters for fit in text.fits[:3])
        readings = [(text.strip, text.spelling, text.fits)]
        for strip in _views(text):
            spelling = networks.spell(_stark(strip.cut(pixels, 1.1)))
            readings.append((strip, spelling, fits := lexicon.fits(spelling, known)))
            if fits and all(fit.is_whole for fit in fits) and fits[0].worth > _SETTLED and fits[0].cost < 2:
                break
        return readings

    for text, readings in zip(texts, networks.WORKERS.map(looks, texts), strict=True):
        fits = sorted((fit for _, _, found in readings for fit in found), key=lambda fit: -fit.worth)
        text.fits = sorted({(f.letters, f.is_whole): f for f in fits[::-1]}.values(), key=_rank)
        named = [r for r in readings if text.fits and text.fits[0].worth > 0 and text.fits[0] in r[2]]
        if not named and any(not fit.is_whole for fit in readings[0][2]):
            named = readings  # It is cut short, and a longer look runs into the next card.
        text.strip, text.spelling, _ = (named or [max(readings, key=_clearness)])[0]


def _rank(fit: Fit) -> tuple[bool, float]:
    return not fit.is_whole, -fit.worth


def _clearness(reading: tuple[Strip, Spelling, list[Fit]]) -> float:
    return reading[1].weight * reading[1].confidence ** 8


def _views(text: Text) -> list[Strip]:
    """The finder may have marked only a part of the title, or only its mana cost."""
    assert text.spelling
    strip, lacking = text.strip, max(_TITLE_LENGTH - text.strip.length / text.strip.height, 2)
    if len(letters_of(text.words)) < 3 and lacking > _TITLE_LENGTH - 3:
        return [strip.grown(lacking + 1)]
    views = [text.other or strip, strip.grown(0.7, lacking * 0.6, 0.1)]
    if lacking > 4 or not text.words[:1].isupper():
        views.append(strip.grown(min(lacking * 0.7, 5), 0.5, 0.1))
    return views + [strip.flipped()] * (text.spelling.confidence < 0.8)


def _stark(cut: Pixels) -> Pixels:
    grey = cut.mean(axis=2)
    low, high = np.percentile(grey[12:-12], (2, 98))
    stretched = ((grey - low) * 255 / max(high - low, 8)).clip(0, 255).astype(np.uint8)
    return np.dstack([stretched] * 3)
