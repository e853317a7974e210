"""Subjects that a written compétence may be about, and how a card shows that it comes under one.

Words are folded, French or English. A * stands for any letters; every word also stands for its plural.
"""

import functools
import re
from dataclasses import dataclass


@functools.lru_cache(maxsize=1024)
def pattern(words: str) -> re.Pattern[str]:
    either = "|".join(word.replace("*", r"\w*") for word in words.split()) or "(?!)"
    return re.compile(rf"\b(?:{either})[sx]?\b")


@dataclass(frozen=True)
class Topic:
    cues: str  # In a compétence.
    names: str  # In a card's name.
    effect: str = ""  # A regular expression, for the English rules text of a card that is no creature.
    types: str = ""  # English creature types.
    summons: bool = False  # Whether a creature's name counts too: a water spirit, but not a swordsman.


WEAPONS = (
    Topic("hache", "hache axe *axe cognee cleaver couperet hatchet"),
    Topic(
        "epee sabre katana",
        "epee sword *sword lame blade sabre saber rapiere rapier glaive scimitar katana",
    ),
    Topic("dague couteau poignard", "dague dagger couteau knife knives poignard stiletto"),
    Topic("lance hallebarde", "spear *spear lance pike hallebarde halberd javelot javelin trident"),
    Topic("masse marteau massue", "mace marteau hammer *hammer massue cudgel club gourdin maul flail"),
    Topic("arc arbalete tir", "bow longbow arbalete crossbow fleche arrow carquois quiver volley archery"),
    Topic("fouet", "fouet whip lash"),
    Topic("baton", "baton staff"),
    Topic("canon canonnade", "canon cannon* bombard* mortar"),
)
TOPICS = (
    *WEAPONS,
    Topic(
        "armure bouclier",
        "armure armor bouclier shield egide aegis heaume helm cuirasse gauntlet",
        r"Equipped creature gets \+0/\+",
    ),
    Topic(
        "forteresse siege chateau",
        "rempart rampart gate siege catapult* balist* ballista belier trebuchet fortif* barricade "
        "battlement bulwark",
        types="Wall",
        summons=True,
    ),
    Topic(
        "discipline commandement autorite ralliement armee bravoure courage harangue",
        "discipline volonte commandement autorite authority arrest* resistance resolve ralli* rally* "
        "morale courage bravoure bravery valor ranks banniere banner etendard renfort reinforcement "
        "mobilis* muster",
    ),
    Topic("manoeuvre formation", "manoeuvre *maneuver formation tactique tactics phalanx flanking"),
    Topic(
        "monture selle cheval chevaux",
        "monture steed destrier cavalry saddle",
        types="Horse Pegasus Unicorn",
    ),
    Topic(
        "meditation spirituel* priere rite benediction transe",
        "medit* spirit* ame soul piete piety priere prayer foi faith serenite serenity paix peace "
        "apais* calm* harmonie harmony volonte benediction blessing",
    ),
    Topic("esprits ancetre fantome", "ancestr* ancestor ghost* fantom*", types="Spirit"),
    Topic(
        "nues esquive parade acrobat*",
        "poing fist kick punch esquive dodge parade parry riposte agilite agility acrobat* reflexe",
        r"can block (?:an|up to \w+) additional|Prevent all damage (?:a|target) source|"
        r"is dealt to its controller",
    ),
    Topic(
        "soin remede guerison guerir soigner regenere*",
        "soin heal* gueri* remede remedy baume balm salve regener* retabli* recuper* herb* mend mending",
    ),
    Topic(
        "potion acide poudre metaux metal substance alchimi*",
        "potion elixir infusion fiole vial flask acid* poudre powder metal* quicksilver brimstone "
        "crucible distill* *bomb",
        r"Sacrifice [A-Z][^:.]*: It deals|Add one mana of any color",
    ),
    Topic(
        "transmutation experience science scientifique*",
        "transmut* experi* alchim* alchem* catalys* energie energy reaction formul* synthes*",
    ),
    Topic(
        "etude calcul memoire concentration recherche intellect intelligence",
        "etude study connaissance knowledge savoir research concentrat* analys* grimoire tome memoire "
        "memory reflexion insight",
        r"^Draw (?:two|three|four) cards",
    ),
    Topic(
        "politique diplomatie negoce commerce marchandage troc",
        "politi* diplomat* negoci* negotiat* impot tax taxe tribut marchand* merchant vendeur trade* "
        "bribe* bargain treaty contrat contract",
        types="Advisor Monger",
        summons=True,
    ),
    Topic(
        "larcin contrebande filout* cambriol* pillage",
        "larcin larceny theft thiev* steal stolen butin spoils pillage plunder* raid smuggl* heist "
        "pilfer* blackmail extort*",
    ),
    Topic(
        "fuite infiltration intrusion deguisement camouflage filature embuscade espionnage",
        "fuite escape evasion ombre manteau cloak nocturne furti* stealth* sneak* infiltrat* deguis* "
        "disguise embuscade ambush camouflage",
        r"(?:[Tt]arget|Enchanted|"
        r"Equipped) creature [^.]*(?:can't be blocked(?: this turn)?\.|gains fear)",
    ),
    Topic(
        "bas mortel",
        "fatal* mortel* traitr* treacher* backstab* cutthroat strangl* assassinat* blow strike",
    ),
    Topic("intimidation terreur menace", "intimid* terreur terror peur fear dread scare threat*"),
    Topic("poison venin venim* croc", "poison* venin venom* venim* toxi* croc fang"),
    Topic("mue ecaille", "mue molt* ecaille serpent"),
    Topic("sang", "sang blood drain* siphon* morsure"),
    Topic("rage frenesie", "rage fureur fury frenesie frenzy enrag* berserk* colere"),
    Topic(
        "chant danse instrument musique",
        "chant song hymn* anthem ballad* melod* danse dance lyre harp* flute luth drum chorus",
    ),
    Topic("traque piege piste chasse", "traque* track* piste trail piege trap snare chasse hunt"),
    Topic("navire navigation abordage tresor", "navire ship sail anchor boarding tresor treasure ransom"),
    Topic(
        "plante croissance saison",
        "croissance growth racine root ronce bramble liane vine graine seed season",
        types="Plant",
    ),
    Topic(
        "automate machine",
        "automat* machine engine rouage mecani* clockwork apparatus device module gear *thopter fabricat*",
        r"artifacts? you control|artifact card|Crew \d",
        types="Construct Golem Thopter Myr",
    ),
    Topic(
        "forge armurier forgeron",
        "forge* enclume anvil *smith acier steel foundry armorer armory",
        summons=True,
    ),
    Topic(
        "grimoire baguette familier",
        "grimoire spellbook baguette wand familier familiar wizard",
        summons=True,
    ),
    Topic("totem fetiche presage", "totem fetiche fetish presage omen augur*"),
    Topic("dragon*", "dragon* dracon*", types="Dragon", summons=True),
    Topic(
        "eau aqua* hydro*",
        "eau water* aqua* hydro* vague wave maree tide* tidal tourbillon whirlpool fontaine fountain "
        "stream mer sea liqu* deluge flood pluie rain ocean*",
        summons=True,
    ),
    Topic(
        "feu pyro* lave flamme",
        "feu fire* flamme flame* pyro* brasier blaze ember incendi* lave lava magma volcan*",
        summons=True,
    ),
    Topic("foudre eclair", "foudre lightning eclair tonnerre thunder* spark shock electr*", summons=True),
    Topic(
        "froid glace givre cryo*",
        "glace ice icy givre frost* gel neige snow* hiver winter glacia*",
        summons=True,
    ),
    Topic("aile voler aerien*", "aile wing aerien* aerial envol flight essor"),
    Topic(
        "necro* zombie",
        "tombe grave necro* zombi* cadavre corpse bone reanim* exhum*",
        types="Zombie Skeleton",
    ),
    Topic(
        "demence cauchemar",
        "demence dementia cauchemar nightmare encens",
        types="Nightmare",
        summons=True,
    ),
)
# What adds to each characteristic, by its value. A card that evokes several takes the first.
CHARACTERISTICS = (
    Topic(
        "luck",
        "chance luck* fortune hasard pari gambl* gambit chaos destin* fate karma avenir futur* presage "
        "omen augur* prophe* *mancie miracle",
        r"[Ff]lip a coin",
    ),
    Topic(
        "charisma",
        "beaute beauty autorite authority gloire glory glorious honneur honor commandement voix voice "
        "cri intimid* politi* diplomat* seduction eloquence discours majest* hymne anthem banniere "
        "banner ralliement terreur peur",
        r"creature (?:has|gains) (?:menace|fear|intimidate)",
    ),
    Topic(
        "will",
        "volonte courage bravoure valor fierte pride conviction fureur fury rage enrag* colere moral "
        "morale ferme firm resolution resolve determination tenacite faith zele discipline defiance "
        "resistance",
    ),
    Topic(
        "intellect",
        "reflechir reflexion think* inspiration sagesse wisdom connaissance knowledge savoir grimoire "
        "tome enseignement teaching strateg* research etude study analys* medit* concentrat* lecon "
        "lesson feinte feint insight erudition",
        r"^Draw (?:two|three|four) cards\.$",
    ),
    Topic(
        "dexterity",
        "reflexe eye sight senses manoeuvre *maneuver evitement evasi* esquive dodge interven* agilite "
        "agility vitesse speed celerite rapidite swift* precis* vigilance furti* stealth acrobat* leap "
        "camouflage",
    ),
)
