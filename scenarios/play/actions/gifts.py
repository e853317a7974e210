"""What the MJ hands out, or inflicts, to one character or several."""

from collections.abc import Sequence

from cards.picks import Pick
from characters import audiences
from characters.actions import effects
from characters.models import Character, Condition
from rulebook import french
from rulebook.terms import Origin, Zone
from scenarios.play.actions import casting, rewards
from scenarios.play.models import PlayedCard, Whisper
from tables.journal import Recorder, action


@action("play.gold")
def gold(
    rec: Recorder,
    *,
    recipients: list[Character],
    amount: int,
    each: bool = False,
    reason: str = "",
    secret: bool = False,
) -> None:
    rewards.share_gold(rec, recipients, amount * len(recipients) if each else amount, reason, secret=secret)


@action("play.life")
def life(
    rec: Recorder,
    *,
    recipients: list[Character],
    delta: int,
    reason: str = "",
    played: PlayedCard | None = None,
) -> None:
    applied = [effects.change_life(rec, character, delta, reason) for character in recipients]
    limit = "tous les PV sont au maximum" if delta > 0 else "il ne reste aucun PV à retirer"
    rec.require(any(applied), f"Rien ne change : {limit}.")
    casting.mark_settled(rec, played)


@action("play.cards")
def cards(
    rec: Recorder,
    *,
    recipients: list[Character],
    picks: Sequence[Pick],
    origin: Origin = Origin.GIFT,
    barda: bool = False,
    secret: bool = False,
) -> None:
    """Each recipient gets the whole list."""
    rec.require(picks, "Choisis au moins une carte.")
    zone = Zone.BARDA if barda else Zone.RESERVE
    for character in recipients:
        rewards.give_cards(rec, character, picks, origin=origin, zone=zone, secret=secret)


@action("play.condition")
def condition(
    rec: Recorder,
    *,
    recipients: list[Character],
    name: str,
    effect: str = "",
    visibility: str = "party",
    until: str = "",
    played: PlayedCard | None = None,
) -> None:
    for character in recipients:
        effects.add_condition(rec, character, name, effect, visibility, until)
    casting.mark_settled(rec, played)


@action("play.cure")
def cure(rec: Recorder, *, ailment: Condition) -> None:
    effects.remove_condition(rec, ailment)


@action("play.title")
def title(rec: Recorder, *, recipients: list[Character], name: str, skills: str = "") -> None:
    for character in recipients:
        effects.add_title(rec, character, name, skills)


@action("play.whisper", final=True)
def whisper(rec: Recorder, *, recipients: list[Character], text: str) -> None:
    """From the MJ to each recipient's player, who never learns of the others; or from a player to the MJ."""
    to_mj = not rec.seat.is_mj
    for character in recipients:
        now = Whisper.now(character.campaign, rec.table)
        rec.create(Whisper(**now, character=character, text=french.typeset(text), to_mj=to_mj))
        heading = f"{character.name} chuchote au MJ" if to_mj else f"Le MJ chuchote à {character.name}"
        rec.say(f"{heading} : « {text} »", to=audiences.private(character), about=character)
