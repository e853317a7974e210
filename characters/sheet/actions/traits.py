"""The lists of a sheet that are written by hand: états, titres, compétences and contacts."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Q

from characters import audiences
from characters.actions import effects
from characters.creation.actions import steps
from characters.models import Character, Condition, Contact, Skill, Title
from rulebook import french
from tables.audience import Audience
from tables.journal import Recorder, action, veils
from tables.models import Change
from world import access as world
from world.models import WorldEntry

Trait = Condition | Title | Skill | Contact
_NOUNS = {Condition: "l’état", Title: "le titre", Skill: "la compétence", Contact: "le contact"}


@action("characters.trait_added")
def add(rec: Recorder, *, character: Character, model: type[Trait], fields: Mapping[str, Any]) -> None:
    if model is Condition:
        effects.add_condition(rec, character, **fields)
    elif model is Title:
        effects.add_title(rec, character, **fields)
    else:
        trait = model(character=character, **fields)
        rec.create(trait)
        _tell(rec, trait, "{who} gagne {what}.")


@action("characters.contact")
def befriend(rec: Recorder, *, character: Character, entry: WorldEntry) -> None:
    character.watch("@contact")
    held = character.contacts.filter(Q(entry=entry) | Q(entry__merged_into=entry))
    rec.require(not held.exists(), f"{entry.name} est déjà un contact {french.of(character.name)}.")
    known = world.readers(entry)
    rec.require(known.public or character.seat_id in known.seats, "Ce PNJ n’est plus dans ton carnet.")
    rec.create(Contact(character=character, entry=entry, plane=entry.plane, name=entry.name[:100]))
    to = audiences.belongings(character) if known.public else audiences.private(character)
    rec.say(f"{character.name} gagne le contact « {entry.name} ».", to=to, about=character)


@action("characters.trait_changed")
def change(rec: Recorder, *, trait: Trait, fields: Mapping[str, Any]) -> None:
    # Those who can no longer see an état lose it from their screen, and read nothing.
    rec.signal(*trait.topics(), to=_readers(trait))
    names = [getattr(trait, "name", "")]
    if rec.set(trait, **fields):
        if isinstance(trait, Condition):
            renamings = Change.objects.filter(subject=trait.pk, field="name").values_list("before", flat=True)
            veils.restrict(
                rec, trait, _readers(trait), [*names, *map(str, renamings)], about=trait.character_id
            )
        _tell(rec, trait, "{who} : {what} change.")


@action("characters.trait_removed")
def remove(rec: Recorder, *, trait: Trait) -> None:
    if isinstance(trait, Condition):
        effects.remove_condition(rec, trait)
    else:
        rec.retire(trait)
        _tell(rec, trait, "{who} perd {what}.")


def _readers(trait: Trait) -> Audience:
    if isinstance(trait, Condition):
        return audiences.of_condition(trait.character, trait.visibility)
    return (audiences.belongings if isinstance(trait, Contact) else audiences.public)(trait.character)


def _tell(rec: Recorder, trait: Trait, sentence: str) -> None:
    if isinstance(trait, Skill):
        steps.check_open(rec, trait.character)
    name = trait.text if isinstance(trait, Skill) else trait.name
    text = sentence.format(who=trait.character.name, what=f"{_NOUNS[type(trait)]} « {name} »")
    rec.say(text, to=_readers(trait), about=trait.character)
