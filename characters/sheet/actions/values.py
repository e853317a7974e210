"""The MJ's hand on a sheet's numbers."""

from collections.abc import Mapping

from characters import audiences
from characters.actions import effects
from characters.models import Character
from rulebook import french
from rulebook.terms import Upgrade
from tables.journal import Recorder, action

# Each counter's label, and who reads that it changed.
COUNTERS = {
    "max_life": ("PV maximum", audiences.public),
    "life": ("PV", audiences.public),
    "hand": ("Main de départ", audiences.public),
    "seniority": ("Ancienneté", audiences.public),
    "gold": ("PO", audiences.belongings),
    "xp": ("XP", audiences.private),
}


@action("characters.give")
def give(
    rec: Recorder, *, character: Character, gold: int = 0, xp: int = 0, life: int = 0, reason: str = ""
) -> None:
    # Beside XP, the reason may be the mission, so only the private line tells it.
    shared = "" if xp else reason
    effects.change_gold(rec, character, gold, shared)
    effects.change_xp(rec, character, xp, reason)
    applied = effects.change_life(rec, character, life, shared)
    rec.require(gold or xp or applied, f"Cela ne change rien à la fiche {french.of(character.name)}.")


@action("characters.values")
def set_values(rec: Recorder, *, character: Character, values: Mapping[str, int]) -> None:
    """`values` holds counters, and how many times each upgrade was bought."""
    rec.rely(character, *values.keys() & COUNTERS.keys())
    wanted = {name: values.get(name, character.peek(name)) for name in COUNTERS}
    if values.keys() & {"life", "max_life"} and not character.in_fight:
        rec.rely(character, "life", "max_life")
        over = "life" in values and wanted["life"] > wanted["max_life"]
        rec.require(not over, f"Hors combat, les PV ne dépassent pas leur maximum ({wanted['max_life']}).")
        wanted["life"] = min(wanted["life"], wanted["max_life"])
    for name, (label, readers) in COUNTERS.items():
        before = character.peek(name)
        if wanted[name] != before:
            rec.add(character, name, wanted[name] - before)
            text = f"{character.name}, {label} : de {french.number(before)} à {french.number(wanted[name])}."
            rec.say(text, to=readers(character), about=character)
    for step in effects.ON_KNOCKOUT if values.get("life") == 0 else ():
        step(rec, character)
    for upgrade in (each for each in Upgrade if each in values):
        before = character.upgrades.get(upgrade, 0)
        if values.get(upgrade, before) != before:
            rec.set(character, upgrades={**character.upgrades, upgrade.value: values[upgrade]})
            text = f"{character.name}, achats de {upgrade.label} : de {before} à {values[upgrade]}."
            rec.say(text, to=audiences.private(character), about=character)


@action("characters.reputation")
def set_reputation(rec: Recorder, *, character: Character, plane: str, points: int) -> None:
    held = character.reputations.filter(plane=plane).first()
    effects.change_reputation(rec, character, plane, points - (held.points if held else 0))


@action("characters.mission_shown")
def show_mission(rec: Recorder, *, character: Character, shown: bool) -> None:
    if rec.set(character, mission_public=shown):
        state = "est connue du groupe" if shown else "redevient secrète"
        text = f"La mission {french.of(character.name)} {state}."
        rec.say(text, to=audiences.public(character), about=character)
