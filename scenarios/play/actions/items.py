"""Putting prepared items before the party."""

from collections.abc import Sequence

from characters.models import Character, Until
from rulebook import french
from scenarios.play.actions import ongoing
from scenarios.play.actions.scenario import NOT_UNDER_WAY
from scenarios.play.models import Reveal
from scenarios.play.queries import whereabouts
from scenarios.prep.actions.disclosure import set_audience, set_revealed
from scenarios.prep.kinds import STAGES
from scenarios.prep.models import Item
from tables.audience import EVERYONE, MJ_ONLY, Audience, only
from tables.journal import Recorder, action


def audience_of(characters: Sequence[Character]) -> tuple[Audience, str]:
    """With the words that name it. Nobody in particular is everyone."""
    if not characters:
        return EVERYONE, ""
    return only(
        *(each.seat_id for each in characters)
    ), f" à {french.listing(each.name for each in characters)}"


@action("play.reveal")
def reveal(rec: Recorder, *, item: Item, characters: Sequence[Character] = ()) -> None:
    """Reveal an item, or bring one that they know back to the fore. Without `characters` it is for everyone,
    or for its addressee: what is confidential never becomes public."""
    show(rec, item, characters)


def show(rec: Recorder, item: Item, characters: Sequence[Character]) -> None:
    rec.require(item.scenario.under_way, NOT_UNDER_WAY)
    if item.is_confidential and not characters:
        characters = [item.addressee] if item.addressee else []
        rec.require(characters, f"« {item.title} » est confidentiel : choisis à qui le révéler.")
    to, whom = audience_of(characters)
    verb = "révèle" if set_audience(rec, item, item.audience | to) else "montre à nouveau"
    rec.rely(item, "revealed", "shown_to")
    rec.note(item=item.pk)
    rec.say(f"Le MJ {verb} « {item.title} »{whom}.", to=to)
    if item.kind in STAGES:
        _leave_scene(rec, item, characters)
    rec.create(Reveal(item=item, characters=[each.pk for each in characters]))


def _leave_scene(rec: Recorder, destination: Item, characters: Sequence[Character]) -> None:
    campaign = destination.scenario.campaign
    characters = characters or list(campaign.characters.all())
    if lasting := ongoing.standing(rec, characters, [Until.SCENE]):
        places = whereabouts.of(destination.scenario_id, {row.character_id for row in lasting})
        for move in places.values():
            rec.rely(Reveal(pk=move.pk))
        staying = {pk for pk, move in places.items() if move.item_id == destination.pk}
        ongoing.end(rec, [row for row in lasting if row.character_id not in staying])


@action("play.hide")
def hide(rec: Recorder, *, item: Item) -> None:
    rec.require(item.scenario.under_way, NOT_UNDER_WAY)
    if set_revealed(rec, item, False):
        rec.say(f"Les joueurs ne voient plus « {item.title} ».", to=MJ_ONLY)
        rec.signal("scenario", to=EVERYONE)


@action("play.complete")
def complete(rec: Recorder, *, item: Item, done: bool = True) -> None:
    rec.require(item.scenario.under_way, NOT_UNDER_WAY)
    if not rec.set(item, done=done):
        return
    rec.note(item=item.pk, done=done)
    if item.kind == Item.Kind.QUEST:
        text = f"Quête {'accomplie' if done else 'rouverte'} : {item.title}."
        rec.say(text, to=item.audience)
    else:
        rec.say(f"{'Fait' if done else 'À refaire'} : {item.title}.", to=MJ_ONLY)
