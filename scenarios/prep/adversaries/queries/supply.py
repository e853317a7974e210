"""The cards at hand for several proposals in a row, none of which is stored yet."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle
from random import Random
from typing import Any
from uuid import UUID

from django.db.models import Q

from campaigns.models import Campaign
from cards.models import Card, Printing
from cards.picks import Pick
from characters.models import Character
from rulebook.drawing import Candidate
from shops.box.queries import locations
from shops.proposals.queries import pool, shortfalls

_WEIGHED = 500  # Of each sort: on theme, of the plan, and others. A whole catalogue would take seconds.


class Supply:
    def __init__(self, campaign: Campaign, source: str, plane: str, rng: Random) -> None:
        self.campaign, self.source, self.plane, self.rng = campaign, source, plane, rng
        self.taken: list[Pick] = []
        self.given: list[str] = []  # The rewards' names.
        self._freed: list[Pick] = []

    @cached_property
    def party(self) -> list[Character]:
        return list(self.campaign.characters.filter(status=Character.Status.ACTIVE).order_by("created_at"))

    @cached_property
    def takers(self) -> Iterator[Character]:
        """Whom each reward is meant for: everyone has one before anyone has a second."""
        return cycle(self.rng.sample(self.party, len(self.party)))

    @cached_property
    def _natives(self) -> set[UUID]:
        printed = Printing.objects.filter(plane=self.plane) if self.plane else Printing.objects.none()
        return set(printed.values_list("card", flat=True))

    def free(self, reserved: Sequence[shortfalls.Wanted]) -> None:
        """These cards are promised to what is about to be replaced."""
        if self.source != pool.Source.CATALOGUE and locations.keeps_box(self.campaign.mj_id):
            lacking = shortfalls.missing(self.campaign.mj_id, reserved, counted=True)
            for row in reserved:
                short = min(row.quantity, lacking[row.printing.pk])
                lacking[row.printing.pk] -= short
                self._freed += [Pick(row.printing, row.quantity - short)] * (row.quantity > short)

    def give(self, rewards: Sequence[Pick]) -> None:
        """No later reward is one of these cards."""
        self.taken += rewards
        self.given += [pick.printing.card.name for pick in rewards]

    def claim(self, picks: Sequence[Pick]) -> bool:
        """Take these very cards, unless they must come from a box that lacks some."""
        owner = self.campaign.mj_id
        if self.source == pool.Source.BOX:
            spells = [pick for pick in (*self.taken, *picks) if not pick.printing.card.is_basic]
            if shortfalls.missing(owner, spells):
                return False
        self.taken += picks
        return True

    def cards(
        self, kinds: Q, first: Callable[[Any], object] = lambda _: False, party: Sequence[Character] = ()
    ) -> list[Candidate]:
        """A sample of the cards of these `kinds`, in which those that pass `first` are well represented."""

        def sift(rows: list[Any]) -> list[Any]:
            sorts: dict[tuple[object, bool], list[Any]] = {}
            for row in self.rng.sample(rows, len(rows)):
                sorts.setdefault((first(row), row.id in self._natives), []).append(row)
            return [row for sort in sorts.values() for row in sort[:_WEIGHED]]

        campaign = self.campaign
        terms: dict[str, Any] = {
            "plane": self.plane,
            "roaming": True,
            "party": party,
            "rules": campaign.rules,
        }
        found = {
            card.name: card
            for card in pool.candidates(campaign.mj_id, self.source, kinds, sift=sift, **terms)
        }
        if self._freed:
            self._give_back(found, kinds, party)
        return list(self._left(found.values()))

    def _give_back(self, found: dict[str, Candidate], kinds: Q, party: Sequence[Character]) -> None:
        ids = [pick.printing.card_id for pick in self._freed if not pick.printing.card.is_plane]
        fitting = set(Card.objects.filter(kinds, pk__in=ids))
        picks = [pick for pick in self._freed if pick.printing.card in fitting]
        described = pool.described([pick.printing for pick in picks], party, self.campaign.rules)
        for pick in picks:
            card = found.get(pick.printing.card.name) or described[pick.printing.pk]
            found[card.name] = replace(card, available=(card.available or 0) + pick.quantity, missing=False)

    def _left(self, cards: Iterable[Candidate]) -> Iterable[Candidate]:
        taken: Counter[str] = Counter()
        for pick in self.taken:
            taken[pick.printing.card.name] += pick.quantity
        for card in cards:
            if card.available is None or not taken[card.name]:
                yield card
            elif card.available > taken[card.name]:
                yield replace(card, available=card.available - taken[card.name])
            elif self.source == pool.Source.BOTH:
                yield replace(card, available=None, missing=True)

    def planes(self, count: int, without: Iterable[UUID] = ()) -> list[Pick]:
        """Different cartes de plan, those of the box first. `without` are card ids."""
        owner = self.campaign.mj_id
        boxed = {} if self.source == pool.Source.CATALOGUE else locations.spare(owner)
        spare = Counter({card: count or 0 for card, count in boxed.items()})
        spare.update(pick.printing.card_id for pick in self._freed)
        spare.subtract(pick.printing.card_id for pick in self.taken)
        found = pool.planes(owner, self.source, self.rng, at_hand=+spare, without=without)
        return [Pick(printing) for printing in found[:count]]
