"""The lists of a sheet that are written by hand: états, titres, compétences and contacts."""

from collections.abc import Mapping
from typing import Any

from characters import audiences
from characters.actions import effects
from characters.creation.actions import steps
from characters.models import Character, Condition, Contact, Skill, Title
from tables.audience import Audience
from tables.journal import Recorder, action, veils
from tables.models import Change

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
