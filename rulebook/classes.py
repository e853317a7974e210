"""The suggested classes. The game gives six of the spreads; the others, and the skills, are suggestions."""

from dataclasses import dataclass

from rulebook.races import EVEN, Spread
from rulebook.terms import Term

ARTS = (
    *("Eau", "Feu", "Vent", "Terre", "Foudre", "Lave", "Froid", "Lumière", "Ombre", "Illusion"),
    *("Temps", "Vide", "Loi", "Force", "Protection", "Vie", "Insectes", "Loups", "Grands singes", "Drâkons"),
)
WEAPONS = ("Épée", "Dague", "Lance", "Hache", "Masse", "Arc", "Arbalète", "Fouet", "Bolas", "Canon")


class Role(Term):
    """What a party needs someone for."""

    MELEE = "melee", "le combat"
    MAGIC = "magic", "la magie"
    HEALING = "healing", "les soins"
    SOCIAL = "social", "la parole"
    STEALTH = "stealth", "l’infiltration"
    WILDS = "wilds", "l’exploration"


@dataclass(frozen=True)
class Class:
    name: str
    spread: Spread = EVEN
    roles: tuple[Role, ...] = ()
    skills: tuple[str, ...] = ()
    armed: bool = True
    needs_art: bool = False
    broad: bool = False  # So many cards that it calls for a malus unless tied to one people or place.


def _skills(text: str) -> tuple[str, ...]:
    return tuple(text.split(" | "))


_MELEE, _MAGIC, _HEALING, _SOCIAL, _STEALTH, _WILDS = Role
# fmt: off
CLASSES = (
    Class("Alchimiste", (0, 1, 3, 1, 0), (_MAGIC, _HEALING), armed=False, skills=_skills(
        "Potions, acides, poudres et métaux | Transmutations et expériences | Étude et calcul")),
    Class("Artificier", (0, 1, 3, 0, 1), (_MAGIC,), armed=False, skills=_skills(
        "Automates et créatures-artefacts | Fabriquer, réparer ou saboter une machine | Plans et outils")),
    Class("Assassin", (0, 1, 1, 0, 3), (_MELEE, _STEALTH), _skills(
        "Poisons et coups mortels | Filature, embuscade et disparition | Contrats et menaces")),
    Class("Barbare", (1, 2, 0, 1, 1), (_MELEE, _WILDS), _skills(
        "Coups brutaux et pillage | Cris de guerre et intimidation | Endurance en terre hostile")),
    Class("Berserker", (1, 2, 0, 0, 2), (_MELEE,), _skills(
        "Rage et frénésie | Charges sans souci de sa propre vie | Mépris de la douleur et de la peur")),
    Class("Chevalier", (2, 1, 1, 0, 1), (_MELEE, _SOCIAL), _skills(
        "Montures et manœuvres en selle | Armures, boucliers et duels | Honneur, serments et ralliement")),
    Class("Clerc", (2, 2, 1, 0, 0), (_HEALING, _SOCIAL), armed=False, skills=_skills(
        "Soins, bénédictions et protections | Prières, rites et reliques | Prêche et réconfort")),
    Class("Druide", (0, 2, 1, 1, 1), (_HEALING, _WILDS, _MAGIC), armed=False, skills=_skills(
        "Bêtes et plantes sauvages | Croissance, saisons et mana de la terre | Remèdes naturels")),
    Class("Éclaireur", (0, 1, 1, 1, 2), (_WILDS, _STEALTH), _skills(
        "Pistes, cartes et repérage | Camouflage et guet | Escarmouche et repli")),
    Class("Gredin", (0, 1, 1, 1, 2), (_STEALTH,), _skills(
        "Larcins, serrures et contrebande | Mensonge et déguisement | Coups bas et fuite")),
    Class("Guerrier", (1, 2, 0, 1, 1), (_MELEE, _WILDS), broad=True, skills=_skills(
        "Bottes et parades du corps à corps | Bravoure et défis | Chasse et vie de camp")),
    Class("Ménestrel", (3, 0, 1, 1, 0), (_SOCIAL,), armed=False, skills=_skills(
        "Chants, danses et instruments | Charmer, apaiser ou galvaniser un public | Légendes et rumeurs")),
    Class("Mercenaire", (1, 1, 0, 2, 1), (_MELEE, _SOCIAL), _skills(
        "Combat sans règles | Primes, marchandage et pots-de-vin | Escorte et capture")),
    Class("Minion", (0, 2, 1, 1, 1), (_STEALTH, _MAGIC), _skills(
        "Pactes et sacrifices au nom d’un maître | Interrogatoires et expériences cruelles | Terreur")),
    Class("Moine", (0, 2, 1, 0, 2), (_MELEE, _HEALING), _skills(
        "Combat à mains nues et esquive | Méditation et paix de l’esprit | Soins du corps")),
    Class("Ninja", (0, 1, 1, 0, 3), (_STEALTH, _MELEE), _skills(
        "Intrusion et espionnage | Fumée, leurres et substitution | Acrobaties et frappes surprises")),
    Class("Nomade", (1, 1, 0, 2, 1), (_WILDS, _SOCIAL), _skills(
        "Routes, caravanes et bêtes de somme | Trouver eau, vivres et abri | Troc et hospitalité")),
    Class("Pirate", (1, 1, 0, 2, 1), (_MELEE, _STEALTH), _skills(
        "Navires et navigation | Abordage et canonnade | Trésors, rançons et paris")),
    Class("Ranger", (1, 1, 1, 0, 2), (_WILDS, _MELEE), _skills(
        "Traque, pièges et tir | Compagnons animaux | Survie loin des villes")),
    Class("Rebelle", (2, 2, 0, 0, 1), (_SOCIAL, _STEALTH), _skills(
        "Harangues et soulèvements | Caches, complices et sabotage | Guérilla")),
    Class("Samouraï", (1, 2, 1, 0, 1), (_MELEE,), _skills(
        "Art du sabre et du duel | Code d’honneur et étiquette | Calme devant la mort")),
    Class("Shamane", (1, 2, 1, 1, 0), (_MAGIC, _HEALING), armed=False, needs_art=True, skills=_skills(
        "Totems, fétiches et transes | Esprits, ancêtres et présages")),
    Class("Soldat", (1, 2, 1, 0, 1), (_MELEE, _SOCIAL), broad=True, skills=_skills(
        "Armures, formations et manœuvres | Forteresses et engins de siège | Discipline et commandement")),
    Class("Sorcier", (0, 2, 2, 1, 0), (_MAGIC,), armed=False, needs_art=True, skills=_skills(
        "Grimoires, baguettes et familiers | Étude, mémoire et concentration")),
)
# fmt: on
