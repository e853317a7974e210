"""Reads shared by the actions and the screens."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from characters.models import Character, Copy, Deck
from characters.queries.figures import DeckStatus
from rulebook import combat, french
from rulebook.terms import Zone
from scenarios.combat.models import Fight, Fighter
from scenarios.play.models import Participant
from scenarios.play.queries import presence
from scenarios.prep.models import ItemCard


def live(campaign_id: UUID) -> QuerySet[Fight]:
    return Fight.objects.filter(campaign=campaign_id).exclude(stage=Fight.Stage.OVER)


def roster(fight: Fight) -> list[Fighter]:
    fight.watch("@fighter")
    return list(fight.fighters.select_related("character"))


def names(fighters: Sequence[Fighter]) -> str:
    return french.listing(fighter.character.name for fighter in fighters)


def first_playable(statuses: Sequence[DeckStatus]) -> Deck | None:
    return next((status.deck for status in statuses if status.playable), None)


def participant(fighter: Fighter) -> Participant | None:
    """Their place in the fight's scenario, while it lasts."""
    found = presence.participant_of(fighter.character)
    return found if found and found.scenario_id == fighter.fight.scenario_id else None


def is_opening(fight: Fight, fighters: Sequence[Fighter]) -> bool:
    """Until a blow lands or a turn ends, people may still choose a deck, or whether to fight at all."""
    untouched = all(
        row.character.life == row.life_before and not row.poison for row in fighters if row.took_part
    )
    unharmed = fight.enemy_life == fight.enemy_starting_life and not fight.enemy_poison
    return untouched and unharmed and fight.turns_played <= 1


def standing_sides(fighters: Sequence[Fighter]) -> set[int]:
    return {fighter.side for fighter in fighters if fighter.is_standing}


def cards_played_with(fighter: Fighter) -> QuerySet[Copy]:
    """Their deck; or their whole réserve, if the MJ let them fight without one."""
    fighter.character.watch("@kit" if fighter.deck_id else "@cards")
    held = Copy.objects.filter(holder=fighter.character_id, zone=Zone.RESERVE)
    return held.filter(decks__contains=[fighter.deck_id]) if fighter.deck_id else held


def cards_owed(fighter: Fighter) -> int:
    due = combat.cards_lost(fighter.discarded or 0, fighter.knocked_out, fighter.planeswalked) - fighter.lost
    return min(due, cards_played_with(fighter).count()) if due > 0 else 0


def looting_before(fighter: Fighter, fighters: Sequence[Fighter]) -> list[Fighter]:
    return [other for other in fighters if other.loot_rank and other.loot_rank < (fighter.loot_rank or 0)]


def planes_held(characters: Sequence[Character]) -> list[tuple[Character, int]]:
    held = Counter(
        Copy.objects.filter(holder__in=characters, zone=Zone.PLANES).values_list("holder", flat=True)
    )
    return [(character, held[character.pk]) for character in characters]


def planar_deck(fight: Fight) -> list[ItemCard]:
    """The MJ's alone."""
    rows = ItemCard.objects.filter(item__fights=fight, role=ItemCard.Role.PLANAR)
    return list(rows.select_related("printing__card").order_by("printing__card__folded"))
