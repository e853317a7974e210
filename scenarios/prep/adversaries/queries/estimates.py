"""How hard an enemy should be for this campaign's party."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Count, Prefetch, Q

from campaigns.models import Campaign
from characters.models import Character, Copy
from characters.queries import figures
from rulebook import difficulty
from rulebook.combat import Kind
from rulebook.difficulty import Estimate, Past, Side
from rulebook.terms import BardaState, CardType, Zone
from scenarios.combat.queries.fights import first_playable
from scenarios.prep.kinds import Role
from scenarios.prep.models import Adversary, Item, ItemCard, Scenario

_REMEMBERED = 8  # Older fights were another party's, in effect.
_IN_PLAY = (Role.LEADER, Role.PERMANENT, Role.REINFORCEMENT)


def punch(rows: Iterable[Any]) -> float:
    """Of an enemy's cards, each with its `role`, `printing`, `quantity` and `turns`."""
    deck, board = [], []
    for row in rows:
        if row.role == Role.DECK and not row.printing.card.is_land:
            deck.append((row.printing.rarity, row.quantity))
        elif row.role in _IN_PLAY:
            card = row.printing.card
            mana = max(1, card.mana_value) if card.types else difficulty.USUAL_MANA
            board.append((mana * row.quantity, row.turns))
    return difficulty.deck_punch(deck) + difficulty.board_punch(board)


class Gauge:
    """Reads the party and its past once, for any number of enemies."""

    def __init__(self, campaign: Campaign, scenario: Scenario | None = None) -> None:
        """For a `scenario` under way, the party is those who are in it, with today's PV."""
        self.campaign = campaign
        self._played = scenario if scenario and scenario.under_way else None

    @classmethod
    def facing(cls, campaign: Campaign, enemy: Item | Adversary) -> "Gauge":
        return cls(campaign, enemy.scenario if isinstance(enemy, Item) else None)

    def of(self, enemy: Item | Adversary) -> Estimate:
        """Its cards are best prefetched."""
        side = Side(enemy.enemy_life, punch(enemy.cards.all()))
        return Estimate(self.party, side, self.correction, len(self._past), self.fighters)

    @cached_property
    def _characters(self) -> list[Character]:
        party = self.campaign.characters.filter(status=Character.Status.ACTIVE)
        if self._played:
            party = party.filter(
                pk__in=self._played.participants.filter(planeswalked=False).values("character")
            )
        return list(party)

    @property
    def fighters(self) -> int:
        return len(self._characters) or difficulty.USUAL_PARTY

    @cached_property
    def party(self) -> Side:
        """An empty table counts as beginners."""
        if not self._characters:
            return Side(self.fighters * self.campaign.rules.start_life, self.fighters)
        life = sum(one.life if self._played else one.max_life for one in self._characters)
        return Side(life, sum(self._punches.values()))

    @cached_property
    def _punches(self) -> dict[UUID, float]:
        statuses = figures.deck_statuses(self._characters, self.campaign.rules)
        played = {pk: first_playable(decks) for pk, decks in statuses.items()}
        spells = Q(decks__overlap=[deck.pk for deck in played.values() if deck])
        spells &= ~Q(printing__card__types__contains=[CardType.LAND])
        held = Copy.objects.filter(
            spells | Q(zone=Zone.BARDA, barda_state=BardaState.PRESENT), holder__in=played
        )
        rows = held.values_list("holder", "zone", "printing__rarity", "printing__card__mana_value")
        decks, bardas = defaultdict(list), defaultdict(list)
        for holder, zone, rarity, mana, count in rows.annotate(Count("pk")).order_by():
            if zone == Zone.BARDA:
                bardas[holder].append(mana * count)
            else:
                decks[holder].append((rarity, count))
        return {pk: difficulty.fighter_punch(decks[pk], bardas[pk]) for pk in played}

    @cached_property
    def correction(self) -> float:
        return difficulty.correction(self._past)

    @cached_property
    def _past(self) -> list[Past]:
        """Prepared fights only: of an improvised one the app does not know the deck."""
        cards = ItemCard.objects.select_related("printing__card")
        fights = (
            self.campaign.fights.filter(kind=Kind.ORDINARY, outcome__in=("won", "lost", "fled"))
            .filter(item__isnull=False)
            .select_related("item")
            .prefetch_related("fighters", Prefetch("item__cards", cards))
        )
        found = []
        for fight in fights[:_REMEMBERED]:
            if fought := [row for row in fight.fighters.all() if row.took_part]:
                party = Side(
                    sum(row.life_before for row in fought),
                    sum(self._punches.get(row.character_id, 1) for row in fought),
                )
                enemy = Side(fight.enemy_starting_life, punch(fight.item.cards.all() if fight.item else ()))
                found.append(
                    Past(
                        expected=Estimate(party, enemy).ratio,
                        lost=fight.outcome == "lost",
                        fled=fight.outcome == "fled",
                        fallen=sum(row.knocked_out for row in fought) / len(fought),
                        discarded=sum(row.discarded or 0 for row in fought) / len(fought),
                    )
                )
        return found
