"""What a character could play out of combat, and what could pay for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cards.models import Card
from characters.models import Character, Copy
from rulebook import casting, french, mana
from rulebook.terms import BardaState, Zone

PLACES = {"barda": "barda", "reserve": "réserve", "deck": "deck", "loan": "empruntée"}
UNAFFORDABLE = "Tes sources de mana ne suffisent pas à la payer."


def costs(card: Card) -> list[str]:
    """One per half of a split card. A card known only by its mana value costs that much of any kind."""
    fallback = f"{{{card.mana_value}}}" if card.mana_value else ""
    return [half.strip() for half in (card.mana_cost or fallback).split("//")]


def source_of(copy: Copy, *, in_deck: bool = False, indirect: bool = False) -> mana.Source:
    """It has no units when the copy makes no mana, or is out of reach.

    `indirect` counts a spell, or a card that makes a Treasure, which pays only if the MJ allows it.
    """
    card = copy.printing.card
    at_hand = copy.zone == Zone.RESERVE or (
        copy.zone == Zone.BARDA and copy.barda_state == BardaState.PRESENT
    )
    reluctance = casting.reluctance(
        kept=copy.zone == Zone.BARDA,
        single_use=copy.single_use,
        in_deck=in_deck,
        is_basic=card.is_basic,
        borrowed=bool(copy.lender_id),
    )
    kinds = card.produces
    if kinds and not indirect:
        kinds = mana.own_kinds(card.types, kinds, card.text_en or card.text)
    return mana.Source(mana.units(kinds, card.text_en) if at_hand else (), reluctance)


@dataclass
class Pile:
    """Copies that are interchangeable for the purpose, those that would be missed least first."""

    where: str  # A key of PLACES.
    copies: list[Copy] = field(default_factory=list)
    obstacle: str = ""

    @property
    def top(self) -> Copy:
        return self.copies[0]

    @property
    def key(self) -> str:
        return f"{self.top.printing.card_id}-{self.where}"

    @property
    def place(self) -> str:
        return PLACES[self.where]


class Hand:
    def __init__(self, character: Character) -> None:
        self.character = character
        character.watch("@kit")
        # An undo can leave the id of a deleted deck on a copy.
        self._decks = set(character.decks.values_list("pk", flat=True))
        rows = character.copies.exclude(zone=Zone.PLANES).select_related("printing__card")
        self.copies = sorted(
            rows,
            key=lambda copy: (
                copy.printing.card.folded,
                bool(copy.characteristic),
                self._listings(copy),
                copy.pk,
            ),
        )
        self._present = {
            copy.pk
            for copy in self.copies
            if copy.zone == Zone.BARDA and copy.barda_state == BardaState.PRESENT
        }

    def _listings(self, copy: Copy) -> int:
        return len(self._decks.intersection(copy.decks))

    def _place_of(self, copy: Copy) -> str:
        if copy.zone == Zone.BARDA:
            return "barda"
        return "loan" if copy.lender_id else "deck" if self._listings(copy) else "reserve"

    @cached_property
    def _sources(self) -> dict[Copy, mana.Source]:
        found = ((copy, source_of(copy, in_deck=self._listings(copy) > 0)) for copy in self.copies)
        return {copy: source for copy, source in found if source.units}

    def candidate(self, copy: Copy) -> casting.Candidate:
        """A present ally lends its skills."""
        in_skill = copy.in_skill or not self._present.isdisjoint(copy.ally_skills)
        return casting.Candidate(copy.printing.card.types, copy.printing.card.colours, in_skill)

    def obstacle(self, copy: Copy) -> str:
        """Why the copy cannot be played, mana and skills aside."""
        if copy.zone == Zone.BARDA:
            state = BardaState(copy.barda_state).label.lower()
            return "" if copy.pk in self._present else f"Cet élément du barda est {state}."
        if copy.zone != Zone.RESERVE:
            return (
                "Cette carte est mise de côté."
                if copy.zone == Zone.ASIDE
                else "Une carte de plan ne se joue pas."
            )
        return casting.obstacle(self.candidate(copy), self.character.colours)

    def affordable(self, copy: Copy) -> bool:
        others = [source for other, source in self._sources.items() if other != copy]
        return copy.zone == Zone.BARDA or any(mana.pays(cost, others) for cost in costs(copy.printing.card))

    def shelves(self, search: str = "") -> dict[str, list[Pile]]:
        """Every card but lands: "barda", "playable", "unskilled" or "blocked"."""
        piles: dict[object, Pile] = {}
        wanted = french.fold(search)
        for copy in self.copies:
            card = copy.printing.card
            if not card.is_land and (wanted in card.folded or wanted in french.fold(card.name_en)):
                in_skill, where = self.candidate(copy).in_skill, self._place_of(copy)
                key = (card.pk, copy.zone, where, in_skill, copy.loyalty, copy.barda_state)
                piles.setdefault(key, Pile(where)).copies.append(copy)
        shelves: dict[str, list[Pile]] = {"barda": [], "playable": [], "unskilled": [], "blocked": []}
        for pile in piles.values():
            pile.obstacle = self.obstacle(pile.top) or ("" if self.affordable(pile.top) else UNAFFORDABLE)
            shelf = "playable" if self.candidate(pile.top).in_skill else "unskilled"
            shelves["blocked" if pile.obstacle else "barda" if pile.top.zone == Zone.BARDA else shelf].append(
                pile
            )
        return shelves

    def sources(self, played: Copy, *, indirect: bool = False) -> list[Pile]:
        """Cheapest first; among equals the largest pile, so that scarce colours are spared."""
        piles: dict[object, Pile] = {}
        others = {copy: source_of(copy, indirect=True) for copy in self.copies if indirect}
        known = {copy: source for copy, source in others.items() if source.units} | self._sources
        for copy in known:
            if copy != played:
                where = self._place_of(copy)
                piles.setdefault((copy.printing.card_id, where), Pile(where)).copies.append(copy)
        return sorted(
            piles.values(),
            key=lambda pile: (pile.top not in self._sources, known[pile.top].reluctance, -len(pile.copies)),
        )

    def propose(self, played: Copy, x: int = 0, half: int = 0) -> list[Copy] | None:
        copies = [copy for pile in self.sources(played) for copy in pile.copies]
        chosen = mana.propose(costs(played.printing.card)[half], [self._sources[copy] for copy in copies], x)
        return None if chosen is None else [copies[index] for index in chosen]

    def chosen(self, played: Copy, counts: Mapping[str, int]) -> list[Copy]:
        piles = self.sources(played, indirect=True)
        return [copy for pile in piles for copy in pile.copies[: counts.get(pile.key, 0)]]


def lost(copies: Sequence[Copy]) -> list[Copy]:
    """Those that go back to the MJ once used."""
    return [copy for copy in copies if copy.zone != Zone.BARDA]


def consumed(copies: Sequence[Copy]) -> list[Copy]:
    return [copy for copy in copies if copy.zone == Zone.BARDA and copy.single_use]
