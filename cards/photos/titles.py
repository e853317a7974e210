"""Which lines of a picture are cards' titles: by their size, their neighbours and their spelling."""

import re
from dataclasses import dataclass
from statistics import median

from cards import subtypes, typelines
from cards.lists.matching import Status
from cards.photos.lexicon import Fit, letters_of
from cards.photos.scanning import Text

_LEADING = 1.3  # Lines closer than this many heights are one paragraph.
_TEXT_BOX = 8  # From a type line to the foot of its card, in heights.
_FIRST_RULE = 2.3
_CARD_WIDTH = 10
_SIZES = 0.6, 1.9  # Of a title, against the usual one: far cards look smaller.
# In nats a letter, then in nats to the next name.
_SURE, _PLAUSIBLE, _LEAD = 0.6, 1.6, 4
_TELLING_START = 12
_QUANTITY = re.compile(r"([x×]?)([1-9]\d?) ?([x×]?)(?: |$|(?=[A-ZÉÎ]))|.* [x×]([1-9]\d?)$")


@dataclass
class Title:
    text: Text
    status: Status
    names: list[str]  # As `Lexicon.cards` spells them, the likeliest first.
    quantity: int = 1


class Page:
    """The lines of one picture, and which lie above which."""

    def __init__(self, texts: list[Text]) -> None:
        self.texts = texts
        self._drops: dict[Text, list[tuple[float, Text]]] = {text: [] for text in texts}
        for text in texts:
            for other in texts:
                height = (text.strip.height + other.strip.height) / 2
                near = abs(text.strip.x - other.strip.x) + abs(text.strip.y - other.strip.y) < 20 * height
                if near and other is not text and 0.5 < text.strip.height / other.strip.height < 2:
                    drop = text.strip.drop_to(other.strip) / height
                    self._drops[text] += [(drop, other)] * (0.4 < abs(drop) < _TEXT_BOX)

    def around(self, text: Text, start: float, stop: float) -> list[Text]:
        """The lines so many heights below it, which are negative above."""
        return [other for drop, other in self._drops[text] if start < drop < stop]

    def is_inside_paragraph(self, text: Text) -> bool:
        return bool(self.around(text, -_LEADING, 0) and self.around(text, 0, _LEADING))

    def is_list(self) -> bool:
        """A screenshot of a list, whose names are as close as the lines of a paragraph."""
        read = [text for text in self.texts if len(letters_of(text.words)) > 3]
        names = [t for t in read if _is_sure(t.fits) and self.around(t, -_LEADING, _LEADING)]
        return len(names) * 3 >= len([t for t in read if self.around(t, -_LEADING, _LEADING)]) > 0

    def candidates(self) -> list[Text]:
        found = [text for text in self.texts if text.spelling]
        if not self.is_list():
            found = [text for text in found if not _is_type_line(text) and not self._is_rules_text(text)]
        heights = [text.strip.height for text in found if _is_sure(text.fits) and text.fits[0].shown > 5]
        if len(heights) < 3:
            return found
        return [text for text in found if _SIZES[0] < text.strip.height / median(heights) < _SIZES[1]]

    def _is_rules_text(self, text: Text) -> bool:
        def is_prose(other: Text) -> bool:
            if not other.spelling:
                return True
            is_clear = other.spelling.confidence > 0.85 or not is_long_name
            return len(letters_of(other.words)) > 2 and not _is_sure(other.fits) and is_clear

        is_long_name = _is_sure(text.fits) and text.fits[0].shown > 7
        if any(map(is_prose, self.around(text, -_LEADING, _LEADING))):
            return True
        under_type = any(map(_is_type_line, self.around(text, -_FIRST_RULE, 0)))
        return under_type and not (is_long_name and " " in text.words)

    def _is_in_text_box(self, text: Text) -> bool:
        above = self.around(text, -_TEXT_BOX, 0)
        return any(_is_type_line(other) or self.is_inside_paragraph(other) for other in above)

    def _beside(self, text: Text) -> list[tuple[float, Text]]:
        """The lines on its row, with the distance from its start to theirs, in heights."""
        strip, found = text.strip, []
        for other in self.texts:
            along, down = strip.offset(other.strip)
            if other is not text and abs(down) < strip.height and len(letters_of(other.words)) > 2:
                found.append(((along + (strip.length - other.strip.length) / 2) / strip.height, other))
        return found

    def _is_covered(self, text: Text) -> bool:
        """Another title starts within a card's width: the cards are fanned sideways."""
        return any(
            0 < start < _CARD_WIDTH and other.words[:1].isupper() for start, other in self._beside(text)
        )

    def _ends_a_title(self, text: Text) -> bool:
        read = letters_of(text.words)[1:-1]
        return any(
            -_CARD_WIDTH < at < 0 and _is_sure(t.fits) and read in t.fits[0].letters
            for at, t in self._beside(text)
        )

    def unsettled(self, candidates: list[Text]) -> list[Text]:
        """Those worth a second look, the likeliest titles first."""

        def is_cost(text: Text) -> bool:
            return len(letters_of(text.words)) < 4 and any(
                -_CARD_WIDTH - 4 < at < 0 for at, _ in self._beside(text)
            )

        found = [t for t in candidates if _is_unsettled(t) and not is_cost(t)]
        return [
            text
            for text in found
            if (text.fits[:1] and text.fits[0].worth > 0) or not self._is_in_text_box(text)
        ]

    def titles(self, candidates: list[Text]) -> list[Title]:
        found: list[Title] = []
        judged = filter(None, map(self._judged, candidates))
        for title in sorted(judged, key=lambda t: (list(Status).index(t.status), -len(t.text.words))):
            if not any(_is_piece_of(title, other) for other in found):
                found.append(title)
        self._count(found)
        return found

    def _judged(self, text: Text) -> Title | None:
        assert text.spelling
        read, fits, clear = letters_of(text.words), text.fits, text.spelling.confidence > 0.9
        first = next((sign for sign in text.words if sign.isalpha()), "")
        is_long = bool(fits) and fits[0].shown > 7
        is_prose = first.islower() or bool(re.search(r"[a-z][.,:]$|[©™—]", text.words))
        if _is_sure(fits) and (is_long or not is_prose):
            longer = [fit.letters for fit in fits if not fit.is_whole and fit.worth >= fits[0].worth]
            longer = [name for name in longer if name != fits[0].letters]
            if longer and (fits[0].cost > 2 or self._is_covered(text)):
                return Title(text, Status.DOUBTFUL, [*longer, fits[0].letters])
            is_slight = fits[0].shown < 5 and (not clear or self._is_in_text_box(text))
            return Title(text, Status.DOUBTFUL if is_slight else Status.MATCHED, [fits[0].letters])
        if len(read) < 4 or self._is_in_text_box(text) or self._ends_a_title(text) or _is_type_line(text):
            return None
        starts = [fit for fit in fits if not fit.is_whole and not first.islower()]
        if len(starts) == 1 and starts[0].shown >= _TELLING_START and starts[0].cost < 1 and clear:
            return Title(text, Status.MATCHED, [starts[0].letters])
        # A clear reading that no name fits is a card that the catalogue lacks.
        most = _PLAUSIBLE * (0.6 if text.spelling.confidence > 0.97 else 1)
        close = [fit for fit in fits if fit.is_whole and fit.cost < most * (fit.shown - 2)]
        close = [fit for fit in close if fit.shown > 4 and fit.worth > close[0].worth - 2 * _LEAD]
        if starts or close:
            likeliest = sorted(close + starts, key=lambda fit: -fit.worth - _LEAD * fit.is_whole)
            return Title(text, Status.DOUBTFUL, list(dict.fromkeys(fit.letters for fit in likeliest)))
        is_title = len(read) > 5 and not is_prose and not all(map(subtypes.english, text.words.split()))
        return Title(text, Status.UNKNOWN, []) if is_title else None

    def _count(self, titles: list[Title]) -> None:
        """A screenshot writes "4x" or "x4". A bare number is a mana cost, unless most titles have one."""
        bare = {}
        for title in titles:
            if found := _QUANTITY.match(title.text.words):
                if found[1] or found[3] or found[4]:
                    title.quantity = int(found[2] or found[4])
                else:
                    bare[title.text] = int(found[2])
        for mark in self.texts:
            if titles and (found := _QUANTITY.fullmatch(mark.words)) and found[2]:
                nearest = min(titles, key=lambda title: _distance(title.text, mark))
                along, down = nearest.text.strip.offset(mark.strip)
                if (found[1] or found[3]) and _distance(nearest.text, mark) < 14:
                    nearest.quantity = int(found[2])
                elif along < 0 and abs(down) < mark.strip.height / 2 and _distance(nearest.text, mark) < 3:
                    bare[nearest.text] = int(found[2])
        if len(bare) > 0.6 * len(titles):
            for title in titles:
                title.quantity = bare.get(title.text, title.quantity)


def _distance(text: Text, mark: Text) -> float:
    """In heights, where a step across the lines counts for four along them."""
    along, down = text.strip.offset(mark.strip)
    return (max(abs(along) - text.strip.length / 2, 0) + 4 * abs(down)) / text.strip.height


def _is_unsettled(text: Text) -> bool:
    fits = text.fits
    return not _is_sure(fits) or fits[0].cost > 2 or (not fits[-1].is_whole and fits[0].shown < 9)


def _is_sure(fits: list[Fit]) -> bool:
    if not fits or not fits[0].is_whole or fits[0].cost > _SURE * fits[0].shown - 1:
        return False
    rivals = (fit for fit in fits[1:] if fit.is_whole and fit.letters not in fits[0].letters)
    return all(fit.worth < fits[0].worth - _LEAD or _is_twin(fit, fits[0]) for fit in rivals)


def _is_twin(fit: Fit, best: Fit) -> bool:
    """One letter apart, as a French and an English name often are. Read clearly, the best is still right."""
    return best.cost < 0.5 and fit.cost > 2


def _is_type_line(text: Text) -> bool:
    is_name = _is_sure(text.fits) and text.fits[0].cost < 1 and " " in text.words and "—" not in text.words
    return not is_name and (
        typelines.starts_one(text.words) or bool(re.search(r"\w ?(—| [-–] )", text.words))
    )


def _is_piece_of(title: Title, other: Title) -> bool:
    a, b = title.text.strip, other.text.strip
    along, down = b.offset(a)
    shared = (a.length + b.length) / 2 - abs(along)
    if (title.names and title.names[0] in other.names[:1]) or letters_of(title.text.words) in "".join(
        other.names[:1]
    ):
        return abs(down) < 0.6 * b.height and shared > -b.height * (not title.text.words[:1].isupper())
    is_own = title.status == Status.MATCHED and len(title.names[0]) > 7
    return abs(down) < 0.6 * b.height and shared > a.length / 2 and not is_own
