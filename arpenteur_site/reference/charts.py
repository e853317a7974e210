"""The reference's tables, each read from `rulebook`."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook import (
    belongings,
    casting,
    combat,
    dice,
    experience,
    french,
    harvest,
    knowledge,
    occupations,
    trials,
    upgrades,
)
from rulebook.classes import CLASSES, Class
from rulebook.house import HouseRules
from rulebook.races import RACES, Race
from rulebook.terms import CardType, Characteristic, Loyalty, Origin, Upgrade

# The spreads that the game itself gives.
_GAME_RACES = ("Humain", "Elfe", "Gobelin", "Lunaréen", "Rhox")
_GAME_CLASSES = ("Guerrier", "Sorcier", "Gredin", "Chevalier", "Berserker", "Ranger")
_ODDS_AT = (3, 8)


@dataclass(frozen=True)
class Chart:
    """The first cell of each row is its heading."""

    head: Sequence[str]
    rows: Sequence[Sequence[object]]
    style: str = ""  # "figures" centres the cells; "upright" also turns the headings.


def _spreads(heading: str, listed: Sequence[Race | Class]) -> Chart:
    head = [heading, *(which.label for which in Characteristic)]
    return Chart(head, [[entry.name, *entry.spread] for entry in listed], "figures upright")


def _loyalties() -> Chart:
    rows = [[loyalty.label, casting.OBEDIENCE[loyalty]] for loyalty in Loyalty]
    return Chart(["Loyauté", "Ce que fait la créature"], rows)


def _first_loyalties() -> Chart:
    rows = [
        [loyalty.label, ", ".join(origins).capitalize().replace("mj", "MJ")]
        for loyalty in Loyalty
        if (origins := [origin.label for origin in Origin if belongings.suggested_loyalty(origin) == loyalty])
    ]
    return Chart(["Proposée", "Selon sa provenance"], rows)


def _span(steps: Sequence[int], level: int) -> str:
    least = (0, *steps)[level]
    if level == len(steps):
        return f"{least} et plus"
    return f"{least} à {steps[level] - 1}" if steps[level] - 1 > least else str(least)


def _knowledge() -> Chart:
    rows = [
        [label, _span(knowledge.BROAD_STEPS, level), _span(knowledge.NARROW_STEPS, level)]
        for level, label in enumerate(knowledge.LABELS)
    ]
    return Chart(["Niveau", "Sujet large", "Sujet étroit"], rows, "figures")


def _odds(rules: HouseRules) -> Chart:
    rows = [
        [which.label, which.dice, *(dice.percent(trials.chance(at, which, rules=rules)) for at in _ODDS_AT)]
        for which in trials.Difficulty
        if which.dice
    ]
    return Chart(["Difficulté", "Dé", *(f"Avec {at}" for at in _ODDS_AT)], rows, "figures")


def _speeds() -> Chart:
    technique, spell = casting.Kind.TECHNIQUE, casting.Kind.SPELL
    cases = [
        ("Toute autre carte", casting.speed(spell, [CardType.SORCERY])),
        ("Technique en rituel ou en enchantement", casting.speed(technique, [CardType.SORCERY])),
        (
            "Sortilège éphémère, invocation avec le flash, petit objet",
            casting.speed(spell, [CardType.INSTANT]),
        ),
        ("Technique en éphémère", casting.speed(technique, [CardType.INSTANT])),
        ("Carte avec la fraction de seconde", casting.speed(spell, [CardType.INSTANT], ["Split second"])),
    ]
    return Chart(["Vitesse", "Cartes"], [[casting.SPEEDS[speed], cards] for cards, speed in cases])


def _damage(rules: HouseRules) -> Chart:
    columns = {power: dice.column(power, rules) for power in range(1, dice.HIGHEST_POWER + 1)}
    rows = [
        [power, column.dice, column.criticals or "—", f"{column.damage(1)} à {column.maximum}"]
        for power, column in columns.items()
        if column
    ]
    return Chart(["Puissance", "Jet", "Critique", "Dégâts"], rows, "figures")


def _losses() -> Chart:
    fates = ((False, False), (True, False), (True, True))
    rows = [[row.label, *(combat.cards_lost(row.least, *fate) for fate in fates)] for row in combat.LOSSES]
    return Chart(["Cimetière et exil", "Debout", "KO", "KO, puis transplane"], rows, "figures")


def _harvest() -> Chart:
    rows = [
        [points, french.listing((harvest.named(rarity, cards) for rarity, cards in options.items()), "ou")]
        for points, options in harvest.TABLE.items()
    ]
    return Chart(["Points", "Au choix"], rows)


def _experience() -> Chart:
    rows: list[list[object]] = [
        ["Scénario manqué par le groupe", experience.FAILURE],
        ["Scénario quitté en route, ou joué en partie", experience.BASE[experience.Share.PARTIAL]],
        ["Scénario joué en entier", experience.BASE[experience.Share.FULL]],
        ["Meilleur joueur (un seul, s’il y en a un)", experience.BASE[experience.Share.BEST]],
        ["Quête annexe qui rapporte de l’XP", french.signed(experience.SUB_QUEST)],
        ["Mission personnelle, une seule fois", french.signed(experience.MISSION)],
    ]
    return Chart(["Pour", "XP"], rows, "figures")


def _upgrades(rules: HouseRules) -> Chart:
    def costs(upgrade: Upgrade) -> str:
        if upgrade == Upgrade.BARDA:
            return "Valeur de mana"
        return f",{french.NBSP}".join(str(upgrades.cost(upgrade, bought, rules=rules)) for bought in range(3))

    rows = [[upgrade.label, costs(upgrade), upgrades.EFFECTS[upgrade]] for upgrade in Upgrade]
    return Chart(["Amélioration", "XP des trois premiers achats", "Effet"], rows, "entries")


def _occupations() -> Chart:
    train = occupations.Pursuit.TRAIN
    rows = [
        [which.label, f"{months} + la base" if which == train else months, occupations.RESULTS[which]]
        for which, months in occupations.MONTHS.items()
    ]
    return Chart(["Occupation", "Mois", "Résultat"], rows, "entries")


def under(rules: HouseRules) -> dict[str, Chart]:
    return {
        "races": _spreads("Race", [race for race in RACES if race.name in _GAME_RACES]),
        "other_races": _spreads("Race", [race for race in RACES if race.name not in _GAME_RACES]),
        "classes": _spreads("Classe", [entry for entry in CLASSES if entry.name in _GAME_CLASSES]),
        "other_classes": _spreads("Classe", [entry for entry in CLASSES if entry.name not in _GAME_CLASSES]),
        "loyalties": _loyalties(),
        "first_loyalties": _first_loyalties(),
        "knowledge": _knowledge(),
        "odds": _odds(rules),
        "speeds": _speeds(),
        "damage": _damage(rules),
        "losses": _losses(),
        "harvest": _harvest(),
        "experience": _experience(),
        "upgrades": _upgrades(rules),
        "occupations": _occupations(),
    }
