"""A character's place in the campaign: proposed, accepted, retired or dead, and who plays it."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from campaigns.models import Campaign
from characters import audiences
from characters.access import IN_PLAY
from characters.models import Character, Deck, Skill
from rulebook import french
from tables.audience import EVERYONE, only
from tables.journal import Recorder, action
from tables.models import Seat

Status = Character.Status
# Steps run when a character dies or retires.
ON_LEAVING: list[Callable[[Recorder, Character], None]] = []


def check_seat_is_free(rec: Recorder, campaign: Campaign, seat_id: UUID | None) -> None:
    """Once the seat is taken, no undo may bring back a character who has left it."""
    campaign.watch("@character.seat")
    for other in Character.everything.filter(campaign=campaign, seat=seat_id) if seat_id else ():
        has_left = other.retired or other.status not in IN_PLAY
        rec.require(has_left, f"Un seul personnage à la fois : {other.name} occupe déjà cette place.")
        rec.rely(other, "retired" if other.retired else "status")


def newcomer(campaign: Campaign, **fields: Any) -> Character:
    """Unsaved, with what the house rules give at the start."""
    rules = campaign.rules
    return Character(
        campaign=campaign,
        life=rules.start_life,
        max_life=rules.start_life,
        hand=rules.start_hand,
        gold=rules.start_gold,
        xp=rules.start_xp,
        seniority=rules.start_seniority,
        **fields,
    )


def _check_complete(rec: Recorder, character: Character) -> None:
    rec.require(character.is_draft, f"La création {french.of(character.name)} est déjà terminée.")
    rec.rule(character.colours, f"{character.name} n’a pas encore de couleur : vois l’étape Origines.")


@action("characters.submit")
def submit(rec: Recorder, *, character: Character) -> None:
    _check_complete(rec, character)
    if rec.set(character, status=Status.SUBMITTED):
        rec.say(f"La fiche {french.of(character.name)} attend le MJ.", to=audiences.private(character))


@action("characters.send_back")
def send_back(rec: Recorder, *, character: Character) -> None:
    rec.require(character.status == Status.SUBMITTED, "Cette fiche n’attend plus de réponse.")
    rec.set(character, status=Status.DRAFT)
    rec.say(f"La fiche {french.of(character.name)} retourne en création.", to=audiences.private(character))


@action("characters.accept")
def accept(rec: Recorder, *, character: Character) -> None:
    _check_complete(rec, character)
    rec.set(character, status=Status.ACTIVE)
    # What the MJ has accepted is no longer the player's to undo.
    rec.rely(character, *set(Character.journaled) - set(Character.commuting), "@deck", "@skill")
    rec.rely(character, *(f"@skill.{name}" for name in Skill.journaled))
    if not character.decks.exists():
        rec.create(Deck(character=character, name="Deck principal"))
    rec.say(f"{character.name} rejoint le groupe.", to=EVERYONE, about=character)


@action("characters.discard")
def discard(rec: Recorder, *, character: Character) -> None:
    rec.require(character.is_draft, "Un personnage qui a rejoint le groupe ne s’efface pas.")
    character.watch("@cards")
    rec.require(not character.copies.exists(), f"{character.name} a des cartes : le MJ doit les reprendre.")
    rec.retire(character)
    rec.say(f"La création {french.of(character.name)} est abandonnée.", to=audiences.private(character))


@action("characters.leave", final=True)
def leave(rec: Recorder, *, character: Character, dead: bool) -> None:
    rec.require(character.is_active, f"{character.name} n’est pas en jeu.")
    rec.require(not character.in_fight, f"{character.name} est en plein combat : termine-le d’abord.")
    rec.rule(dead or character.frozen_bonuses is None, "On ne prend pas sa retraite en plein scénario.")
    rec.set(character, status=Status.DEAD if dead else Status.RETIRED)
    rec.note(dead=dead)
    fate = "a trouvé la mort" if dead else "prend sa retraite"
    rec.say(f"{character.name} {fate}.", to=EVERYONE, about=character)
    for step in ON_LEAVING:
        step(rec, character)


@action("characters.return")
def bring_back(rec: Recorder, *, character: Character) -> None:
    rec.require(character.status not in IN_PLAY, f"{character.name} est déjà en jeu.")
    check_seat_is_free(rec, character.campaign, character.seat_id)
    rec.set(character, status=Status.ACTIVE)
    rec.say(f"{character.name} reprend la route.", to=EVERYONE, about=character)


@action("characters.assign")
def assign(rec: Recorder, *, character: Character, seat: Seat | None) -> None:
    rec.rely(character, "seat")
    if character.seat_id == (seat and seat.pk):
        return
    if character.status in IN_PLAY:
        check_seat_is_free(rec, character.campaign, seat.pk if seat else None)
    hand_over(rec, character, seat)


def hand_over(rec: Recorder, character: Character, seat: Seat | None) -> None:
    former = character.seat_id
    rec.set(character, seat=seat)
    readers = only(former, character.seat_id) if character.is_draft else EVERYONE
    holder = seat.name if seat else "Le MJ"
    rec.say(f"{holder} tient désormais la fiche {french.of(character.name)}.", to=readers, about=character)
    rec.signal("*", to=only(former, character.seat_id))
