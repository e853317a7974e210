"""Reading a theme such as « pirates bleus de Mercadia »."""

import re
from dataclasses import dataclass

from campaigns.models import Campaign
from campaigns.queries import known_planes, plane_named
from cards import subtypes
from rulebook import adversaries, french, lexicon
from rulebook.adversaries import Theme
from rulebook.terms import Colour, colour_string

# What an MJ says, where cards say something else.
_KINDS = {
    "bandit brigand coupe-jarret pillard": "Rogue Mercenary",
    "garde milicien milice armee": "Soldier",
    "mort-vivant morts-vivant": "Zombie Skeleton",
    "fantome revenant geist kami": "Spirit",
    "cultiste fanatique secte": "Cleric",
    "machine automate robot": "Construct Golem Myr",
    "fauve animal animaux monstre": "Beast",
    "elementaux": "Elemental",
    "oiseaux": "Bird",
    "loups-garou": "Werewolf",
    "chauves-souri": "Bat",
    "orochi": "Snake",
    "nezumi": "Rat",
    "leonin": "Cat",
    "corsaire flibustier": "Pirate",
}
_SPOKEN = {french.fold(word): kinds.split() for words, kinds in _KINDS.items() for word in words.split()}


@dataclass(frozen=True)
class Reading:
    theme: Theme
    plane: str

    @property
    def told(self) -> list[str]:
        """What was understood, for the MJ to check."""
        return [
            *sorted(map(subtypes.french, self.theme.subtypes)),
            *(french.typeset(f"« {word} » dans le nom") for word in self.theme.words.split()),
            *(Colour(colour).label.lower() for colour in self.theme.colours),
            *filter(None, [self.plane]),
        ]


def read(campaign: Campaign, text: str, plane: str = "") -> Reading:
    """A plan named in the text wins over `plane`."""
    planes = known_planes(campaign)
    words = french.fold(text).split()
    colours, kinds, others = "", set[str](), []
    while words:
        for size in (3, 2, 1):
            phrase = " ".join(words[:size])
            if (named := plane_named(campaign, phrase)) in planes:
                plane = named
            elif colour := adversaries.colour_named(phrase):
                colours += colour
            elif found := _SPOKEN.get(phrase.removesuffix("s")) or [
                *filter(None, [subtypes.english(phrase)])
            ]:
                kinds.update(found)
            elif size > 1:
                continue
            elif len(phrase) > 2 and phrase not in lexicon.FILLERS:
                others.append(re.sub(r"(?<=...)[sx]$", "", phrase))
            del words[:size]
            break
    return Reading(Theme(colour_string(colours), frozenset(kinds), " ".join(others)), plane)
