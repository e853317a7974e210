"""Folded words that hint at what a card is. Cards typed in have only a French name, hence both languages."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


COLOURS = {"W": "blanc blanche", "U": "bleu bleue", "B": "noir noire", "R": "rouge", "G": "vert verte"}
POTIONS = _set(
    """potion elixir salve balm poultice tonic draught brew antidote remedy panacea ointment tincture
    concoction infusion herb herbs herbal nectar vial flask phial philter medicine
    onguent baume remede decoction extrait herbe herbes fiole philtre tisane cataplasme panacee"""
)
# Only on an artefact do these name something to swallow.
VESSELS = _set(
    """bottle gourd fruit apple seed seeds leaves root petal blossom powder oil incense poison venom
    extract"""
)
ARMS = _set(
    """sword blade axe spear lance bow longbow crossbow dagger hammer mace flail halberd scimitar whip javelin
    armor armory shield helm gauntlet gauntlets bracers breastplate
    epee lame hache arbalete dague marteau hallebarde armure bouclier heaume casque"""
)
TECHNIQUES = _set(
    """strike blow kick punch slash thrust parry riposte feint lunge dodge stance maneuver tactics technique
    training discipline prowess reflexes charge assault ambush flurry swipe sweep throw takedown uppercut
    tackle grapple bash slam jab stab cleave counterattack mastery expertise veteran formation footwork
    aim shot sparring duel defense stand guard vault leap swing precision smash brawl
    frappe coup parade feinte botte esquive posture entrainement assaut estocade prise"""
)
# These name a technique whatever the card does.
BLOWS = _set(
    "strike blow kick punch slash thrust parry riposte feint lunge uppercut stab frappe feinte estocade"
)
MAGIC = _set(
    """lightning fire flame fiery flaming blazing burning arcane mystic magic spell aether soul spirit
    spectral ghostly divine holy unholy angelic demonic psychic mind rune sigil glyph chaos void meteor
    thunder frost ice chandra jace ajani gideon nissa liliana garruk elspeth sorin dragon volcanic
    lava astral"""
)
FILLERS = _set("le la les l de du des d un une en a au aux sort sorts magie ecole")

_LIGHTNING = _set(
    "lightning shock spark sparks thunder bolt electrickery electrify electrolyze voltaic jolt zap"
)
_FIRE = _set("fire flame flames fiery blaze burn burning inferno incinerate ember fireball scorch searing")
_ICE = _set("ice icy frost freeze frozen chill winter snow glacial cold")
_WATER = _set("water tide tidal wave flood rain aqueous whirlpool undertow deluge")
_WIND = _set("wind winds gust gale cyclone tornado whirlwind hurricane breeze updraft")
_EARTH = _set("earth stone rock quake earthquake tremor seismic boulder landslide")
_DEATH = _set("dead death grave raise reanimate corpse bone bones necromancy zombify exhume unearth")
_HEALING = _set("heal healing mend mending renewal cure recuperate restoration rejuvenate revitalize")
_ILLUSION = _set("illusion illusory phantasmal mirage mirror phantom invisibility disguise")
_MIND = _set("mind thought thoughts psychic memory dream mental telepathy")
_NATURE = _set("growth nature natural wild vine vines root roots thorn bramble verdant")
_LIGHT = _set("light radiant radiance sun dawn holy divine blessing blessed")
_SHADOW = _set("shadow shadows dark darkness night gloom shade")
# The arts of magic that a school may teach, with the English words of their spells.
ARTS = {
    name: words
    for names, words in (
        ("foudre eclair etincemancie electricite", _LIGHTNING),
        ("feu flamme pyromancie", _FIRE),
        ("glace froid givre cryomancie", _ICE),
        ("eau hydromancie", _WATER),
        ("vent air aeromancie", _WIND),
        ("terre geomancie", _EARTH),
        ("mort necromancie", _DEATH),
        ("soin guerison", _HEALING),
        ("illusion", _ILLUSION),
        ("esprit telepathie", _MIND),
        ("nature", _NATURE),
        ("lumiere", _LIGHT),
        ("ombre tenebre", _SHADOW),
    )
    for name in names.split()
}
# Any instant is a spell, but these names sound like something that a school of magic would teach.
SORCERY = MAGIC.union(
    *ARTS.values(),
    _set(
        """charm curse hex ward ritual rite invocation incantation summons summon conjure dispel counterspell
        blast ray burst vision visions aura mana elemental polymorph levitation enchant sleep"""
    ),
)

# Creature subtypes, as the catalogue spells them.
ANIMALS = _set(
    """Bird Dog Hound Wolf Cat Horse Bear Boar Elk Ox Goat Rat Bat Snake Lizard Fox Ape Monkey Camel Elephant
    Rhino Crocodile Turtle Frog Fish Crab Insect Spider Squirrel Rabbit Weasel Badger Hyena Jackal Antelope
    Sheep Beast Scorpion Hippo Otter Ferret Mongoose Aurochs"""
)
SOLDIERS = _set("Soldier Knight Archer Mercenary Samurai")
CONJURED = _set("Elemental Illusion Weird")
UNEARTHLY = _set(
    """Zombie Skeleton Spirit Angel Demon Horror Phyrexian Specter Illusion Elemental Werewolf Vampire
    Eldrazi"""
)
# Nobody keeps these in a shop.
COLOSSAL = _set(
    """Leviathan Kraken God Eldrazi Avatar Elder Praetor Dragon Demon Angel Incarnation Wurm Sphinx"""
)

# By Characteristic value.
CHARACTERISTICS = {
    "charisma": _set(
        "rally honor glory glorious banner anthem inspired inspiring command voice charm diplomatic song"
    ),
    "will": _set(
        "will resolve courage valor faith stand defiant defiance discipline fury rage meditation prayer guard"
    ),
    "intellect": _set(
        "knowledge research insight mind thought tactics study tome book analysis experiment cunning lore"
    ),
    "luck": _set("luck lucky fortune chance fate gamble destiny blessing miracle wild boon gift unexpected"),
    "dexterity": _set(
        "swift quick agility reflexes precision aim dodge leap sneak stealth strike dagger escape cloak feint"
    ),
}
