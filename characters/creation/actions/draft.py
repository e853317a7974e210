"""Who a character is. While it is a draft, its numbers and compétences follow its race and class."""

from collections.abc import Mapping
from typing import Any

from campaigns.models import Campaign
from characters import audiences
from characters.actions import status
from characters.creation.actions import steps
from characters.creation.queries import steps as step_queries
from characters.models import Character, Skill, Writings
from rulebook import creation, french
from rulebook.terms import Characteristic
from tables.journal import Recorder, action
from tables.models import Picture, Seat


def identity_of(character: Character) -> creation.Identity:
    return creation.Identity(
        race=character.race,
        class_name=character.classes[0] if character.classes else "",
        colours=character.colours,
        home_plane=character.home_plane,
        tribe=character.tribe,
        art=character.art,
        weapons=character.weapons,
    )


@action("characters.begin")
def begin(rec: Recorder, *, campaign: Campaign, seat: Seat | None, identity: Mapping[str, Any]) -> None:
    """Notes the new character's id as `character`."""
    status.check_seat_is_free(rec, campaign, seat.pk if seat else None)
    _check_one_class(rec, identity)
    character = status.newcomer(campaign, seat=seat, steps_done=step_queries.IDENTITY.number, **identity)
    rec.create(character)
    Writings.objects.create(character=character)
    _prefill(rec, character, None)
    rec.note(character=character.pk)
    text = f"La création {french.of(character.name)} commence."
    rec.say(text, to=audiences.private(character), about=character)


@action("characters.identity")
def set_identity(rec: Recorder, *, character: Character, identity: Mapping[str, Any]) -> None:
    if character.is_draft:
        _check_one_class(rec, identity)
    _revise(rec, character, step_queries.IDENTITY, identity)


@action("characters.origins")
def set_origins(rec: Recorder, *, character: Character, origins: Mapping[str, Any]) -> None:
    if character.is_draft:
        rec.rule(len(origins["colours"]) <= creation.MOST_COLOURS, "On commence avec une ou deux couleurs.")
    _revise(rec, character, step_queries.ORIGINS, origins)


@action("characters.points")
def set_points(rec: Recorder, *, character: Character, points: Mapping[str, Any]) -> None:
    if character.is_draft:
        total = sum(points[which] for which in Characteristic)
        reason = f"Il y a {creation.BASE_POINTS} points à répartir, et cette fiche en compte {total}."
        rec.rule(total == creation.BASE_POINTS, reason)
    if points["force"] != character.force:
        rec.rule(points["force"] <= creation.MOST_FORCE, f"La force de base va de 0 à {creation.MOST_FORCE}.")
    _revise(rec, character, step_queries.POINTS, points)


@action("characters.step")
def pass_step(rec: Recorder, *, character: Character, step: step_queries.Step) -> None:
    """For the steps whose content is saved as it comes."""
    if steps.complete(rec, character, step):
        text = f"{character.name} : étape {step.label} terminée."
        rec.say(text, to=audiences.private(character), about=character)


@action("characters.portrait")
def set_portrait(rec: Recorder, *, character: Character, data: bytes | None) -> None:
    picture = Picture.objects.create(table=rec.table, data=data) if data else None
    if rec.set(character, portrait=picture):
        text = (
            f"{character.name} a un nouveau portrait." if data else f"{character.name} n’a plus de portrait."
        )
        rec.say(text, to=audiences.public(character), about=character)


def _check_one_class(rec: Recorder, identity: Mapping[str, Any]) -> None:
    rec.rule(len(identity["classes"]) == 1, "On commence avec une seule classe.")


def _revise(rec: Recorder, character: Character, step: step_queries.Step, fields: Mapping[str, Any]) -> None:
    steps.check_open(rec, character)
    before = creation.propose(identity_of(character))
    changed = rec.set(character, **fields)
    if character.is_draft:
        _prefill(rec, character, before)
    if steps.complete(rec, character, step) or changed:
        text = f"La fiche {french.of(character.name)} est à jour : {step.label.lower()}."
        rec.say(text, to=audiences.public(character), about=character)


def _prefill(rec: Recorder, character: Character, before: creation.Proposal | None) -> None:
    """Follow the new proposal wherever the player had kept the last one."""
    now = creation.propose(identity_of(character))
    if not before or all(getattr(character, which) == points for which, points in before.points.items()):
        rec.set(character, **now.points)
    for name in ("force", "defence", "weight"):
        if not before or getattr(before, name) == getattr(character, name):
            rec.set(character, **{name: getattr(now, name)})
    character.watch("@skill")
    former = before.skills if before else []
    outdated = set(former) - set(now.skills)
    rec.retire(*[skill for skill in character.skills.all() if (skill.source, skill.text) in outdated])
    added = [skill for skill in now.skills if skill not in former]
    rec.create_all([Skill(character=character, source=source, text=text) for source, text in added])
