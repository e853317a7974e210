"""Subtypes in both languages. Cards store the English word; one that is not listed is kept as it is."""

from rulebook.french import fold

_PAIRS = """
Advisor=conseiller, Aetherborn=éthérien, Ally=allié, Angel=ange, Antelope=antilope, Ape=grand singe,
Archer=archer, Archon=archonte, Artificer=artificier, Assassin=assassin, Avatar=avatar, Badger=blaireau,
Barbarian=barbare, Bard=barde, Basilisk=basilic, Bat=chauve-souris, Bear=ours, Beast=bête,
Berserker=berserker, Bird=oiseau, Boar=sanglier, Camel=chameau, Cat=chat, Centaur=centaure,
Cephalid=céphalide, Chimera=chimère, Citizen=citoyen, Cleric=clerc, Construct=construction, Crab=crabe,
Crocodile=crocodile, Cyclops=cyclope, Demigod=demi-dieu, Demon=démon, Detective=détective, Devil=diable,
Dinosaur=dinosaure, Djinn=djinn, Dog=chien, Dragon=dragon, Drake=drakôn, Drone=drone, Druid=druide,
Dryad=dryade, Dwarf=nain, Efreet=éfrit, Egg=œuf, Elder=ancêtre, Eldrazi=eldrazi, Elemental=élémental,
Elephant=éléphant, Elf=elfe, Elk=élan, Eye=œil, Faerie=peuple fée, Fish=poisson, Fox=renard,
Frog=grenouille, Fungus=fongus, Gargoyle=gargouille, Giant=géant, Gnome=gnome, Goat=chèvre, Goblin=gobelin,
God=dieu, Golem=golem, Gorgon=gorgonoïde, Gremlin=gremlin, Griffin=griffon, Hag=mégère, Halfling=halfelin,
Harpy=harpie, Hellion=monstruosité, Hippo=hippopotame, Hippogriff=hippogriffe, Homunculus=homoncule,
Horror=horreur, Horse=cheval, Human=humain, Hydra=hydre, Hyena=hyène, Illusion=illusion, Imp=diablotin,
Incarnation=incarnation, Insect=insecte, Jackal=chacal, Jellyfish=méduse, Juggernaut=djaggernaut, Kavu=kavru,
Kithkin=sangami, Knight=chevalier, Kobold=kobold, Kor=kor, Kraken=kraken, Leech=sangsue, Leviathan=léviathan,
Lizard=lézard, Manticore=manticore, Mercenary=mercenaire, Merfolk=ondin, Minion=mignon, Minotaur=minotaure,
Monk=moine, Monkey=singe, Moonfolk=lunaréen, Mouse=souris, Mutant=mutant, Myr=myr, Mystic=mystique,
Naga=naga, Nightmare=cauchemar, Ninja=ninja, Noble=noble, Nomad=nomade, Nymph=nymphe, Octopus=pieuvre,
Ogre=ogre, Ooze=limon, Orc=orque, Otter=loutre, Ouphe=orphe, Ox=bovidé, Peasant=paysan, Pegasus=pégase,
Pest=parasite, Phoenix=phénix, Phyrexian=phyrexian, Pilot=pilote, Pirate=pirate, Plant=plante,
Praetor=praetor, Rabbit=lapin, Raccoon=raton laveur, Ranger=ranger, Rat=rat, Rebel=rebelle, Rhino=rhinocéros,
Rogue=gredin, Salamander=salamandre, Samurai=samouraï, Saproling=saprobionte, Satyr=satyre,
Scarecrow=épouvantail, Scorpion=scorpion, Scout=éclaireur, Serpent=grand serpent, Shade=ombre,
Shaman=shamane, Shapeshifter=changeforme, Shark=requin, Sheep=mouton, Siren=sirène, Skeleton=squelette,
Sliver=slivoïde, Slug=limace, Snake=serpent, Soldier=soldat, Specter=spectre, Spellshaper=sortisan,
Sphinx=sphinx, Spider=araignée, Spirit=esprit, Squirrel=écureuil, Thopter=mécanoptère, Thrull=srâne,
Tiefling=tieffelin, Treefolk=sylvin, Troll=troll, Turtle=tortue terrestre, Unicorn=licorne, Vampire=vampire,
Vedalken=vedalken, Viashino=viashino, Wall=mur, Warlock=psychagogue, Warrior=guerrier, Weird=anomalie,
Werewolf=loup-garou, Whale=baleine, Wizard=sorcier, Wolf=loup, Worm=ver, Wraith=apparition, Wurm=guivre,
Yeti=yeti, Zombie=zombie
"""
_OF_OTHER_TYPES = """
Adventure=aventure, Arcane=arcane, Aura=aura, Cartouche=cartouche, Class=classe, Clue=indice,
Curse=malédiction, Equipment=équipement, Food=nourriture, Fortification=fortification, Lesson=leçon,
Rune=rune, Saga=saga, Shrine=reliquaire, Trap=piège, Treasure=trésor, Vehicle=véhicule,
Cave=caverne, Desert=désert, Forest=forêt, Gate=porte, Island=île, Lair=repaire, Mountain=montagne,
Plains=plaine, Swamp=marais
"""
FRENCH: dict[str, str] = dict(pair.strip().split("=") for pair in f"{_PAIRS},{_OF_OTHER_TYPES}".split(","))

# What people say, besides what the cards print.
_SPOKEN = {
    "chaman": "Shaman",
    "chamane": "Shaman",
    "chevaliere": "Knight",
    "druidesse": "Druid",
    "eclaireuse": "Scout",
    "elementaire": "Elemental",
    "fee": "Faerie",
    "geante": "Giant",
    "gobeline": "Goblin",
    "gorgone": "Gorgon",
    "guerriere": "Warrior",
    "humaine": "Human",
    "mage": "Wizard",
    "magicien": "Wizard",
    "magicienne": "Wizard",
    "naine": "Dwarf",
    "ondine": "Merfolk",
    "pretre": "Cleric",
    "pretresse": "Cleric",
    "rodeur": "Ranger",
    "sorciere": "Wizard",
    "tortue": "Turtle",
    "voleur": "Rogue",
    "voleuse": "Rogue",
}
_ENGLISH = {**{fold(word): word for word in FRENCH}, **_SPOKEN, **{fold(fr): en for en, fr in FRENCH.items()}}


def french(subtype: str) -> str:
    """`french("Goblin")` is "gobelin"."""
    return FRENCH.get(subtype, subtype)


def english(word: str) -> str:
    """`english("Gobelins")` is "Goblin". An unknown word gives ""."""
    key = fold(word)
    return _ENGLISH.get(key) or _ENGLISH.get(key.removesuffix("s"), "")


def is_of_creatures(subtype: str) -> bool:
    """A creature that is also a land or an artifact bears their subtypes too."""
    return f"{subtype}=" not in _OF_OTHER_TYPES
