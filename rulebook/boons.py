"""Bonus and malus, which even out the choices made at creation."""

from dataclasses import dataclass

from rulebook import creation, french
from rulebook.classes import ARTS
from rulebook.terms import Term


class Effect(Term):
    MORE_LIFE = "more_life", "+3 PV maximum"
    MORE_HAND = "more_hand", "+1 carte en main"
    TITLE = "title", "Un titre"
    BARDA_ITEM = "barda_item", "Un élément de barda"
    LESS_LIFE = "less_life", "−3 PV maximum"
    LESS_HAND = "less_hand", "−1 carte en main"

    @property
    def is_bonus(self) -> bool:
        return self not in (Effect.LESS_LIFE, Effect.LESS_HAND)

    @property
    def life(self) -> int:
        return {Effect.MORE_LIFE: 3, Effect.LESS_LIFE: -3}.get(self, 0)

    @property
    def hand(self) -> int:
        return {Effect.MORE_HAND: 1, Effect.LESS_HAND: -1}.get(self, 0)


@dataclass(frozen=True)
class Suggestion:
    reason: str
    is_bonus: bool

    @property
    def effects(self) -> list[Effect]:
        return [effect for effect in Effect if effect.is_bonus == self.is_bonus]


def suggest(identity: creation.Identity) -> list[Suggestion]:
    race, base = creation.race_of(identity.race), creation.class_of(identity.class_name)
    whole_art = french.fold(identity.art) in map(french.fold, ARTS)
    candidates = [
        (race.presence == "common", Suggestion("Race très répandue", False)),
        (base.broad and not identity.tribe, Suggestion("Compétences très larges", False)),
        (whole_art and not base.needs_art, Suggestion("Art magique large pour cette classe", False)),
        (race.presence == "rare", Suggestion("Race rare", True)),
        (len(identity.colours) == 1, Suggestion("Une seule couleur", True)),
    ]
    return [suggestion for applies, suggestion in candidates if applies]
