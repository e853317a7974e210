"""Steps that any action can take on a sheet. Each writes its own line, for the right readers."""

from collections.abc import Callable

from characters import audiences
from characters.models import Character, Condition, Reputation, Title
from rulebook import french, life
from tables.audience import Audience
from tables.journal import Recorder

# Steps run when a character falls to 0 PV.
ON_KNOCKOUT: list[Callable[[Recorder, Character], None]] = []


def because(reason: str) -> str:
    return f" ({reason})" if reason else ""


def change_life(
    rec: Recorder, character: Character, delta: int, reason: str = "", *, tap: bool = False
) -> int:
    """Returns the change as applied."""
    now, most = character.peek("life"), character.peek("max_life")
    applied = life.applied_change(now, most, delta, in_fight=character.peek("in_fight"))
    if delta > 0 and not character.in_fight:
        character.at_least("life", character.max_life - delta + 1)
    if applied != delta or (delta < 0 and not character.at_least("life", 1 - delta)):
        rec.rely(character, "life")
    if applied:
        rec.add(character, "life", applied)
        told = rec.tap(character, "life", delta, applied) if tap else applied
        state = f"{now + applied}/{most}" if now + applied else "KO"
        text = f"{character.name} : {french.signed(told)}{french.NBSP}PV{because(reason)}, {state}."
        rec.say(text, to=audiences.public(character), about=character)
        for step in () if now + applied else ON_KNOCKOUT:
            step(rec, character)
    return applied


def cap_life(rec: Recorder, character: Character, reason: str = "") -> None:
    if character.at_least("life", character.max_life + 1):
        change_life(rec, character, character.max_life - character.life, reason)


def spend(rec: Recorder, character: Character, amount: int) -> None:
    """Take PO without a line: the caller's own line tells it."""
    lacking = amount - character.peek("gold")
    rec.require(lacking <= 0, f"Il manque {french.gold(lacking)} à {character.name}.")
    rec.add(character, "gold", -amount)


def change_gold(
    rec: Recorder, character: Character, delta: int, reason: str = "", to: Audience | None = None
) -> None:
    if delta:
        spend(rec, character, -delta)
        text = f"{character.name} : {french.signed(delta)}{french.NBSP}PO{because(reason)}."
        rec.say(text, to=to or audiences.belongings(character), about=character)


def change_xp(rec: Recorder, character: Character, delta: int, reason: str = "") -> None:
    if delta:
        rec.require(character.xp + delta >= 0, f"{character.name} n’a que {french.number(character.xp)} XP.")
        rec.add(character, "xp", delta)
        text = f"{character.name} : {french.signed(delta)}{french.NBSP}XP{because(reason)}."
        rec.say(text, to=audiences.private(character), about=character)


def add_condition(
    rec: Recorder,
    character: Character,
    name: str,
    effect: str = "",
    visibility: str = "party",
    until: str = "",
) -> Condition:
    text = f"{character.name} subit l’état « {name} »{because(effect)}."
    rec.say(text, to=audiences.of_condition(character, visibility), about=character)
    return rec.create(
        Condition(character=character, name=name, effect=effect, visibility=visibility, until=until)
    )


def remove_condition(rec: Recorder, condition: Condition) -> None:
    character = condition.character
    rec.retire(condition)
    text = f"{character.name} ne subit plus l’état « {condition.name} »."
    rec.say(text, to=audiences.of_condition(character, condition.visibility), about=character)


def add_title(rec: Recorder, character: Character, name: str, skills: str = "") -> Title:
    rec.say(f"{character.name} reçoit le titre « {name} ».", to=audiences.public(character), about=character)
    return rec.create(Title(character=character, name=name, skills=skills))


def change_reputation(rec: Recorder, character: Character, plane: str, delta: int) -> None:
    """Stops at 0."""
    character.watch("@reputation")
    held = character.reputations.filter(plane=plane).first()
    applied = max(delta, -held.points if held else 0)
    if applied:
        held = held or rec.create(Reputation(character=character, plane=plane))
        rec.add(held, "points", applied)
        text = f"{character.name} : réputation {french.signed(applied)} sur {plane}, soit {held.points}."
        rec.say(text, to=audiences.public(character), about=character)
