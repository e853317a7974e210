"""Whether a card comes under a character's compétences, as they are written. The MJ decides."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass

from rulebook import creation, french, topics
from rulebook.terms import CardType
from rulebook.wares import CardFacts

# What a compétence rules out, up to the end of its clause.
_DENIED = re.compile(
    rf"^{creation.WEAKNESS}.*|\b(?:sauf|aucune?|pas|jamais|ni|hormis|sans)\b[^,;.\n]*",
    re.IGNORECASE | re.MULTILINE,
)
# The sentences that creation writes about a race, a people and a class, which `kinship` reads better.
_OF_KIN = re.compile(r"^(?:Créatures et cartes de sa|Humains et cartes d’un).*", re.MULTILINE)
# Too common in a compétence, or in cards' names, to tell anything.
_EMPTY = topics.pattern(
    "carte creature sort sortilege technique invocation invoqu* utilis* rapport magie magique* pouvoir arme "
    "avec dans pour sous tout toute tous autre leur bonne cette celle ceux comme contre entre tres plus "
    "maitris* combat* guerre nature* ville habitant esprit grand* petit* simple divers* race classe faire "
    "sait peut connai* manier manie humain*"
)
_SHORTEST, _STEM = 4, 7
_WEAPON = re.compile(r"Equipped creature gets \+[1-9]/\+0\.")
_ANY_WEAPON = topics.pattern(" ".join(topic.names for topic in topics.WEAPONS))


@dataclass(frozen=True)
class Aptitude:
    spells: re.Pattern[str]  # For the names of cards that are no creatures.
    creatures: re.Pattern[str]  # For a creature's names and printed types.
    effects: re.Pattern[str]
    types: frozenset[str]
    armed: bool
    text: str  # Folded, between spaces.

    def covers(self, card: CardFacts, plane: str = "") -> bool:
        """A compétence that names a plan covers its inhabitants."""
        if CardType.LAND in card.types:
            return False
        if CardType.CREATURE in card.types:
            return (
                not self.types.isdisjoint(card.subtypes)
                or bool(plane and f" {french.fold(plane)} " in self.text)
                or bool(self.creatures.search(french.fold(f"{card.name} {card.name_en} {card.type_line}")))
            )
        names = french.fold(f"{card.name} {card.name_en}")
        # A weapon whose name does not say which may be the character's own.
        wielded = self.armed and _WEAPON.search(card.text_en) and not _ANY_WEAPON.search(names)
        return bool(wielded or self.spells.search(names) or self.effects.search(card.text_en))


@functools.lru_cache(maxsize=256)
def of(race: str, classes: tuple[str, ...], written: tuple[str, ...], gives_up: str = "") -> Aptitude:
    """What the race and the classes usually bring counts, whether or not the sheet spells it out."""
    usual = [*creation.race_nature(race), *(s for name in classes for s in creation.class_of(name).skills)]
    typeset = set(map(french.typeset, usual))
    own = _affirmed(text for text in written if french.typeset(text) not in typeset)
    known = _cued(f"{own} {french.fold(' '.join(classes))}")
    renounced = _cued(french.fold(gives_up))
    known += [topic for topic in _cued(_affirmed(usual)) if topic not in renounced]
    literal = _literal(own)
    return Aptitude(
        spells=topics.pattern(" ".join([literal, *(topic.names for topic in known)])),
        creatures=topics.pattern(" ".join([literal, *(topic.names for topic in known if topic.summons)])),
        effects=re.compile("|".join(topic.effect for topic in known if topic.effect) or "(?!)"),
        types=frozenset(kind for topic in known for kind in topic.types.split()),
        armed=any(topic in topics.WEAPONS for topic in known),
        text=f" {own} ",
    )


def _affirmed(skills: Iterable[str]) -> str:
    text = french.fold(_DENIED.sub(" ", _OF_KIN.sub(" ", "\n".join(skills))))
    return text.replace("sang froid", "discipline")  # Neither blood nor cold.


def _cued(text: str) -> list[topics.Topic]:
    return [topic for topic in topics.TOPICS if topics.pattern(topic.cues).search(text)]


def _literal(text: str) -> str:
    """The compétence's own words, for what no topic foresees: « araignées » finds the spiders."""
    words = (word for word in text.split() if len(word) >= _SHORTEST and not _EMPTY.fullmatch(word))
    singular = (re.sub("[sx]$", "", word) for word in words if word.isalpha() and not _cued(word))
    return " ".join(dict.fromkeys(f"{word[:_STEM]}*" if len(word) > _STEM else word for word in singular))
