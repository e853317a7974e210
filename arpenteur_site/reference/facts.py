"""Everything that a chapter's template may quote."""

from collections.abc import Iterable
from typing import Any

from arpenteur_site.reference import charts, examples
from rulebook import (
    abilities,
    bonuses,
    combat,
    creation,
    decks,
    dice,
    experience,
    french,
    gap,
    harvest,
    knowledge,
    prices,
    upgrades,
    upkeep,
)
from rulebook.boons import Effect
from rulebook.classes import CLASSES
from rulebook.house import HouseRules
from rulebook.races import RACES
from rulebook.terms import Characteristic, Term, Weight
from rulebook.voleur import hunt

# Chapters read their constants, as in `{{ dice.DEATH_POWER }}`.
_MODULES = (
    *(abilities, bonuses, combat, creation, decks, dice, experience),
    *(gap, harvest, hunt, knowledge, prices, upgrades, upkeep),
)


def _either(terms: Iterable[Term]) -> str:
    return french.listing((term.label[0].lower() + term.label[1:] for term in terms), "ou")


def under(rules: HouseRules) -> dict[str, Any]:
    first_size = decks.minimum_size(0, 0)
    return {
        **{module.__name__.rpartition(".")[2]: module for module in _MODULES},
        "house": rules,
        "charts": charts.under(rules),
        "examples": examples.under(rules),
        "races": RACES,
        "classes": CLASSES,
        "characteristics": french.listing(which.label for which in Characteristic),
        "weights": _either(Weight),
        "boons": _either(effect for effect in Effect if effect.is_bonus),
        "banes": _either(effect for effect in Effect if not effect.is_bonus),
        "deck_size": {
            "first": first_size,
            "per_seniority": decks.minimum_size(1, 0) - first_size,
            "per_fructification": first_size - decks.minimum_size(0, 1),
        },
    }
