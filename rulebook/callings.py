"""The cards that a class knows how to use, beyond those that bear its name."""

import functools
from collections.abc import Sequence

from rulebook import french, wares
from rulebook.terms import CardType
from rulebook.wares import CardFacts, Ware

_FIGHTERS = "soldat guerrier chevalier berserker barbare samourai moine mercenaire rebelle pirate ninja"
_WARES = {
    **dict.fromkeys(_FIGHTERS.split(), Ware.TECHNIQUES),
    **dict.fromkeys(("alchimiste", "apothicaire", "herboriste"), Ware.POTIONS),
}
_THIEVING = (
    "steal, theft, thieving, sneak, stealth, cloak, dagger, knife, pilfer, larceny, escape, extortion, "
    "shadow, night, nocturnal, raid, pillage, plunder, spoils, blackmail, intimidation, fatal, cutthroat"
)
_WILDS = "hunt, track, trail, trap, snare, arrow, scouting, survival, explore"
_DEVOTION = "soin, prayer, meditation, faith, piety, spiritual, spiritualize, spirit, soul, serenity"
_WARFARE = "rally, valor, honor, courage, arrest, ranks, muster, resistance, resolve, siege, rampart, fortify"
# Themes as `wares.has_theme` reads them.
_THEMES = {
    **dict.fromkeys(("gredin", "voleur", "voleuse", "ninja", "pirate"), _THIEVING),
    **dict.fromkeys(("ranger", "eclaireur", "archer", "nomade"), _WILDS),
    **dict.fromkeys(("moine", "clerc"), _DEVOTION),
    **dict.fromkeys(("soldat", "chevalier"), _WARFARE),
    **dict.fromkeys(("berserker", "barbare"), "rage, fury, frenzy, bloodlust, rampage"),
    "alchimiste": "alchemy, experiment, research, knowledge, ingot, transmutation, catalyst, analysis",
    "assassin": "murder, assassinate, poison, dagger, fatal, strangle, ombre",
    "druide": "nature, soin",
    "menestrel": "song, chant, hymn, anthem, ballad, melody, dirge",
}


@functools.lru_cache(maxsize=64)
def _repertoire(classes: str, art: str) -> tuple[tuple[Ware, ...], str]:
    words = french.fold(classes).split()
    names = [name for name in {**_WARES, **_THEMES} if any(word.startswith(name) for word in words)]
    themes = [_THEMES[name] for name in names if name in _THEMES]
    return tuple(_WARES[name] for name in names if name in _WARES), ", ".join(filter(None, [*themes, art]))


def practises(classes: Sequence[str], art: str, card: CardFacts) -> bool:
    """A soldier's techniques, an alchemist's potions, the spells of a sorcerer's art."""
    if CardType.CREATURE in card.types or CardType.LAND in card.types:
        return False
    known, themes = _repertoire(" ".join(classes), art)
    return wares.deals_in(card, known) or (bool(themes) and wares.has_theme(card, themes))
