"""Playing a card out of combat."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from rulebook import bonuses, decks, french, lexicon, topics, wares
from rulebook.terms import CardType, Characteristic, Loyalty, Term

_SMALL_OBJECT_COST = 2
_DEALS = re.compile(r"deals (\d{1,3}|X) damage")
_HEALS = re.compile(r"gains? (\d{1,3}|X) life")
_KILLS = re.compile(r"Destroy target [\w, -]*creature")
_BRINGS = re.compile(r"^$|[Cc]reate [^.]*creature token")  # A typed-in card has no English text.
# As `topics.pattern` reads them.
_PLACES = "festival auberge inn taverne tavern bazaar market library temple arena portail portal planar"
_CALLS = "appel call roar rugissement howl hurlement renfort reinforcement alarme alarm muster"
_MUSIC = "chant song hymne hymn anthem ballade ballad melod* berceuse lullaby refrain dirge danse dance"
_MISHAPS = (
    "accident coincidence maladresse erreur error mistake misstep mishap blunder slip stumble "
    "brouillard fog neige snow* pluie rain secheresse drought"
)
_MAGIC = "thunder* fire* flame* spell* foudre feu flamme"
_RUSHES = frozenset({"charge", "coup"})
# A state of mind or a word that strikes home is played as a technique.
_ATTITUDES = (Characteristic.WILL, Characteristic.CHARISMA)


class Kind(Term):
    SPELL = "spell", "Sortilège"
    TECHNIQUE = "technique", "Technique"
    MAGIC_TECHNIQUE = "magic_technique", "Technique magique"
    CALL = "call", "Appel"
    SMALL_OBJECT = "small_object", "Petit objet"
    MUSIC = "music", "Musique"
    PLANESWALK = "planeswalk", "Transplanement"
    FATE = "fate", "Destin"

    @property
    def waives_skill(self) -> bool:
        return self in (Kind.SMALL_OBJECT, Kind.PLANESWALK, Kind.FATE)

    @property
    def countermagic(self) -> str:
        if self is Kind.MAGIC_TECHNIQUE:
            return "La contremagie l’affaiblit, mais le coup porte."
        return "La contremagie peut l’annuler." if self is Kind.SPELL else "La contremagie n’y peut rien."


SPEEDS = ("Lente", "Vive", "Rapide", "Très rapide", "Immédiate")

OBEDIENCE = {
    Loyalty.ENEMY: "Hostile : elle peut attaquer qui l’invoque.",
    Loyalty.DETACHED: "Une inconnue : rien ne l’oblige à obéir.",
    Loyalty.CONSCRIPT: "Fait son métier, sans courir de grand risque.",
    Loyalty.KINDLY: "Risque sa vie, mais refuse l’absurde et l’humiliant.",
    Loyalty.FRIEND: "Risque sa vie, et s’humilie si la cause le vaut.",
    Loyalty.SERVANT: "Obéit à tout.",
}


@dataclass(frozen=True)
class Candidate:
    """A deck or réserve card, as the rules see it."""

    types: Collection[str]
    colours: str
    in_skill: bool


def obstacle(card: Candidate, colours: str) -> str:
    """Why a character of these colours cannot play the card as any kind; empty if they can."""
    if CardType.LAND in card.types:
        return "Un terrain ne se joue pas : il sert à payer."
    return "" if decks.fits_colours(card.colours, colours) else "Cette carte est hors de tes couleurs."


def kinds(card: Candidate) -> list[Kind]:
    return [kind for kind in Kind if card.in_skill or kind.waives_skill]


def suggested_kind(types: Collection[str], mana_value: int, card: wares.CardFacts | None = None) -> Kind:
    """With the `card`, its name and its effect are read too."""
    if CardType.CREATURE in types:
        return Kind.SPELL
    names = french.fold(f"{card.name} {card.name_en}") if card else ""
    if topics.pattern(_PLACES).search(names):
        return Kind.PLANESWALK
    if CardType.ARTIFACT in types:
        return Kind.SMALL_OBJECT if mana_value <= _SMALL_OBJECT_COST else Kind.SPELL
    if card is None:
        return Kind.SPELL
    if mana_value <= _SMALL_OBJECT_COST and wares.is_ware(card, wares.Ware.POTIONS):
        return Kind.SMALL_OBJECT
    if _BRINGS.search(card.text_en) and topics.pattern(_CALLS).search(names):
        return Kind.CALL
    if topics.pattern(_MUSIC).search(names):
        return Kind.MUSIC
    words = set(french.fold(card.name_en or card.name).split())
    is_magic = any(topics.pattern(_MAGIC).fullmatch(word) for word in words) or words & lexicon.MAGIC
    if words & (lexicon.BLOWS | _RUSHES) or wares.is_ware(card, wares.Ware.TECHNIQUES):
        return Kind.MAGIC_TECHNIQUE if is_magic else Kind.TECHNIQUE
    if not is_magic and bonuses.evoked(card) in _ATTITUDES:
        return Kind.TECHNIQUE
    return Kind.FATE if not is_magic and topics.pattern(_MISHAPS).search(names) else Kind.SPELL


def speed(kind: Kind, types: Collection[str], keywords: Collection[str] = ()) -> int:
    """From 0, for what takes minutes, to 4."""
    known = {keyword.lower() for keyword in keywords}
    instant = CardType.INSTANT in types or "flash" in known
    if "split second" in known:
        return 4
    if kind in (Kind.TECHNIQUE, Kind.MAGIC_TECHNIQUE):
        return 3 if instant else 1
    return 2 if instant or kind is Kind.SMALL_OBJECT else 0


def can_answer(answer: int, played: int) -> bool:
    return answer >= played


def answers(played: int) -> str:
    """In words, the cards that are fast enough to answer one of this speed."""
    *slower, fastest = (name.lower() for rank, name in enumerate(SPEEDS) if can_answer(rank, played))
    if not played:
        return "Toute carte peut y répondre."
    return f"Pour y répondre, il faut une carte {' ou '.join(filter(None, [', '.join(slower), fastest]))}."


def reluctance(*, kept: bool, single_use: bool, in_deck: bool, is_basic: bool, borrowed: bool) -> int:
    """Orders mana sources: barda, réserve, deck, then what is only borrowed; basic lands first in each."""
    if kept:
        return 100 if single_use else 1
    tier = 3 if borrowed else 2 if in_deck else 1
    return int(1000**tier) * (2 if is_basic else 3)


def printed_damage(english_text: str, x: int = 0) -> int | None:
    return _printed(_DEALS, english_text, x)


def printed_healing(english_text: str, x: int = 0) -> int | None:
    return _printed(_HEALS, english_text, x)


def kills(english_text: str) -> bool:
    return bool(_KILLS.search(english_text))


def _printed(pattern: re.Pattern[str], text: str, x: int) -> int | None:
    found = pattern.search(text)
    return None if not found else x if found[1] == "X" else int(found[1])


def lingers(types: Collection[str], kind: str) -> bool:
    """A summoned creature or a cast enchantment is still there once its card has gone back to the MJ."""
    return (kind == Kind.CALL and CardType.CREATURE in types) or (
        kind == Kind.SPELL and CardType.ENCHANTMENT in types
    )
