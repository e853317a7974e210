"""How well tags are guessed, on a database that holds the catalogue. See docs/guesses.md."""

import tomllib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from cards.models import Card
from cards.queries.search import preferred_printings
from characters import tagging
from characters.models import Character
from characters.presets import material
from rulebook import bonuses, casting, creation, decks
from rulebook.classes import CLASSES

_SAMPLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_PAIRS = ("WU", "UB", "BR", "RG", "WG", "WB", "UR", "BG", "WR", "UG")


def main() -> None:
    cards = {card.name_en: card for card in Card.objects.filter(typed_in=False)}
    planes = {pk: one.plane for pk, one in preferred_printings(card.pk for card in cards.values()).items()}
    spells = [card for card in cards.values() if not card.is_land and not card.is_plane]

    def score(label: str, names: str, right: Callable[[Card], bool]) -> None:
        asked = [cards[name.strip()] for name in names.split(";")]
        missed = [card.name_en for card in asked if not right(card)]
        print(f"{label}: {len(asked) - len(missed)}/{len(asked)}. Missed: {'; '.join(missed)}")

    def in_skill(who: Character, written: list[str], card: Card) -> bool:
        return tagging.likely_in_skill(who, card, written, planes[card.pk])

    def share(marked: list[Card], colours: str) -> float:
        return sum(decks.fits_colours(card.colours, colours) for card in marked) / sum(
            decks.fits_colours(card.colours, colours) for card in spells
        )

    for label, who, written, names in _characters():
        guess = partial(in_skill, who, written)
        score(f"{label} (marks {share(list(filter(guess, spells)), who.colours):.1%})", names, guess)
    for each in CLASSES:
        who = Character(race="Humain", classes=[each.name], art="feu" * each.needs_art)
        who.weapons = "épée, lance" * each.armed
        marked = list(filter(partial(in_skill, who, []), spells))
        print(f"{each.name} marks at most {max(share(marked, pair) for pair in _PAIRS):.1%}")
    for group in ("characteristics", "other_characteristics"):
        for which, names in _SAMPLES.get(group, {}).items():
            score(f"{group} {which}", names, partial(_evokes, which))
    print(f"A characteristic is given to {sum(bool(bonuses.evoked(c)) for c in spells) / len(spells):.1%}")
    for kind, names in _SAMPLES["kinds"].items():
        score(kind, names, partial(_is_kind, kind))


def _evokes(which: str, card: Card) -> bool:
    return bonuses.evoked(card) == which


def _is_kind(kind: str, card: Card) -> bool:
    return casting.suggested_kind(card.types, card.mana_value, card) == kind


def _characters() -> Iterator[tuple[str, Character, list[str], str]]:
    for key, preset in material.presets().items():
        fields: dict[str, Any] = dict(vars(preset.identity))
        who = Character(classes=[fields.pop("class_name")], **fields)
        yield key, who, [text for _, text in preset.skills], _SAMPLES["decks"][key]
        usual = [text for _, text in creation.propose(preset.identity).skills]
        yield f"{key}, with only what creation proposes", who, usual, _SAMPLES["decks"][key]
    for group in ("text", "invented"):
        for told in _SAMPLES.get(group, ()):
            who = Character(**{key: value for key, value in told.items() if key not in ("cards", "skills")})
            yield f"{group} {who.race} {who.classes[0]}", who, told.get("skills", []), told["cards"]
