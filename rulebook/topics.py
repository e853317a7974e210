"""Subjects that a written compétence may be about, and the words by which a card's name evokes each.

Words are folded, French or English. One that ends in * is a stem; any other also stands for its plural.
"""

import functools
import re

from rulebook import french

# What a compétence says: what a card's name then may.
_TOPICS = {
    "hache": "hache axe cognee scinde* *splitter cleaver couperet hatchet tomahawk",
    "epee sabre": "epee sword lame blade sabre saber rapiere rapier glaive estoc cimeterre scimitar katana",
    "dague couteau poignard": "dague dagger couteau knife poignard stylet stiletto kriss surin",
    "lance hallebarde": "lance spear pique pike hallebarde halberd javelot javelin trident",
    "masse marteau": "masse mace marteau hammer massue cudgel gourdin maul fleau flail",
    "arc arbalete tir": "arc bow longbow arbalete crossbow fleche arrow carquois quiver tir volee volley",
    "fouet": "fouet whip lash cravache",
    "canon canonnade": "canon* cannon* bombard* mortier mortar",
    "armure bouclier": "armure armor bouclier shield egide aegis heaume helm casque cuirasse gantelet",
    "forteresse siege chateau": (
        "mur wall rempart* rampart* porte gate siege catapult* balist* ballista belier trebuchet fortif* "
        "forteresse bastion citadelle garnison garrison barricade decombre assaut"
    ),
    "discipline commandement autorite ralliement armee": (
        "discipline volonte will ordre commandement command autorite authority arrestation arrest emeute "
        "riot defendez preparez tenez resistance ralli* rally moral* courage bravoure valeur valor rang "
        "ranks banniere banner etendard renfort* veteran capitaine captain mobilisation"
    ),
    "manoeuvre formation monture selle": (
        "manoeuvre *maneuver contournement evitement evasive formation charge tactique phalange cavalerie "
        "monture destrier steed galop"
    ),
    "meditation esprit spirituel* priere rite benediction": (
        "medit* spirit* ame soul piete piety priere prayer faith serenite serenity paix peace apais* "
        "calme sagesse harmonie volonte kami sacre* benedict* blessing exil pardon humilite"
    ),
    "nues esquive": "coup poing fist kick prestesse esquive dodge parade riposte budoka prise agilite bond",
    "soin remede guerison guerir": (
        "soin heal* gueri* remede remedy baume balm regener* retabli* convalesc* herbe feuillage"
    ),
    "potion acide poudre metaux metal substance": (
        "potion elixir decoction infusion panacee fiole acide poudre lingot ingot metal mercure soufre "
        "cuivre alambic creuset composant* component* distill* vapeur"
    ),
    "transmutation experience science": (
        "transmut* experi* alchim* catalys* energie energy flux reaction formule synthese"
    ),
    "etude calcul memoire concentration recherche": (
        "etude study connaissance knowledge savoir recherche research concentrat* analys* atlas grimoire "
        "tome memoire reflexion deduction calcul"
    ),
    "politique diplomatie negoce commerce marchandage troc": (
        "politi* diplomat* statecraft negoci* impot tax taxe tribut marchand* merchant vendeu* revendeu* "
        "peddler dealer corruption bribe* traite contrat"
    ),
    "larcin contrebande filout* cambriol* pillage": (
        "larcin theft thiev* steal butin spoils pillage plunder rapine raid vendeu* dealer contreband* "
        "breche breach effraction crochet* chantage extorsion"
    ),
    "fuite infiltration intrusion deguisement camouflage filature embuscade": (
        "fuite escape evasion ombre umbral manteau cloak cape nocturne nocturnal furti* stealth sneak "
        "deguis* disguise embuscade ambush intimid*"
    ),
    "bas mortel": "fatal* mortel* final traitr* backstab egorg* cutthroat grace sournois*",
    "poison venin venim* croc serpent": (
        "poison* venin venom* venim* toxi* croc fang serpent snake vipere viper cobra mue ecaille"
    ),
    "sang vampire": "sang blood vampir* drain* siphon* soif morsure",
    "rage frenesie": "rage fureur fury frenesie frenzy enrag* berserk* colere",
    "chant danse instrument musique": (
        "chant song hymne hymn anthem ballade ballad melod* danse dance lyre harpe flute luth cor tambour"
    ),
    "traque piege piste chasse": "traque* track* piste trail piege trap snare chasse hunt affut collet",
    "navire navigation abordage tresor": "navire ship voile ancre abordage equipage tresor treasure rancon",
    "plante croissance saison": "croissance growth racine root ronce liane vine graine seed seve saison",
    "automate machine": "automate automaton golem machine engine rouage mecani* clockwork construct",
    "forge armurier forgeron": "forge* enclume anvil smith acier steel fer iron trempe fonderie armurier",
    "dragon": "dragon* dracon* souffle",
    "eau aqua* hydro*": (
        "eau water* aqua* hydro* vague wave maree tide* jusant ebb tourbillon whirlpool trombe fontaine "
        "source stream mer sea marin* liqu* flot torrent deluge pluie rain ocean* ecume"
    ),
    "feu pyro* lave": "feu fire* flamme flame* pyro* brasier braise incendi* lave lava magma combustion",
    "foudre": "foudre lightning eclair tonnerre thunder etincelle spark choc shock orage electr*",
    "froid glace givre": "glace ice givre frost gel froid cold neige snow hiver winter glacia*",
    "aile voler aerien*": "vol aile wing* aerien* aerial envol essor plume feather",
    "souris": "souris bat",
    "mort necro* zombie": "tombe grave necro* zombi* cadavre corpse os bone reanim* exhum*",
    "demence cauchemar": "demence dementia cauchemar nightmare encens coterie cabal siphon*",
}
# The cards that add to each characteristic. A card that evokes several takes the first.
_CHARACTERISTICS = {
    "luck": (
        "chance luck* fortune hasard pari gambl* gambit chaos destin* fate karma avenir futur* presage omen "
        "augure prophet* *mancie miracle aubaine jeu"
    ),
    "charisma": (
        "beaute beauty autorite authority gloire glory glorious honneur honor commandement voix voice cri "
        "imposant* intimid* rudoi* browbeat politi* diplomat* charme seduction eloquence discours majeste "
        "hymne anthem banniere banner ralliement terreur peur"
    ),
    "will": (
        "volonte courage bravoure valor fierte pride conviction fureur fury rage enrag* colere moral morale "
        "ferme fermete resolution resolve determination tenacite faith zele discipline defi resistance"
    ),
    "intellect": (
        "reflechir reflexion think inspiration sagesse wisdom connaissance knowledge savoir grimoire tome "
        "enseignement teachings strateg* recherche research etude analyse medit* concentrat* atlas lecon "
        "feinte feint perspicacite insight deduction erudition"
    ),
    "dexterity": (
        "reflexe sursaut oculaire manoeuvre *maneuver contournement prevoyance foresight evitement "
        "esquive dodge intervention agilite agility vitesse celerite rapidite prestesse precis* "
        "vigilance furti* stealth acrobat* bond camouflage"
    ),
}


@functools.lru_cache(maxsize=1024)
def pattern(words: str) -> re.Pattern[str]:
    either = "|".join(word.replace("*", r"\w*") for word in words.split()) or "(?!)"
    return re.compile(rf"\b(?:{either})[sx]?\b")


@functools.lru_cache(maxsize=256)
def of(written: str) -> re.Pattern[str]:
    """What the folded names of cards say, when they come under these compétences."""
    text = french.fold(written)
    return pattern(" ".join(words for said, words in _TOPICS.items() if pattern(said).search(text)))


def characteristic(names: str) -> str:
    """The Characteristic value that a card's names evoke, or ""."""
    text = french.fold(names)
    return next((which for which, words in _CHARACTERISTICS.items() if pattern(words).search(text)), "")
