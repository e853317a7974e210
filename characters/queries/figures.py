"""A sheet's computed numbers, for a whole party in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from characters.models import Character, Copy, Deck
from characters.models.holdings import IN_A_DECK
from rulebook import bonuses, decks
from rulebook.bonuses import Held
from rulebook.house import HouseRules
from rulebook.terms import BardaState, Characteristic, Upgrade, Zone
from tables.models import Seat
from tables.prepared import prepared

_TAGS = ("zone", "characteristic", "lender_id", "class_linked", "attack", "defence")


@dataclass(frozen=True)
class Sum:
    """A number with its working. The parts name cards, which only the owner and the MJ may see."""

    label: str
    base: int
    parts: list[tuple[str, int]]
    next_total: int | None = None  # When cards won or lost will change it at the next scenario.

    @property
    def total(self) -> int:
        return max(0, self.base + sum(points for _, points in self.parts))

    @property
    def coming(self) -> int:
        return self.total if self.next_total is None else self.next_total


@dataclass(frozen=True)
class Figures:
    characteristics: dict[str, Sum]  # By Characteristic value, in order.
    attack: Sum
    defence: Sum
    held: list[Held]

    @property
    def card_bonuses(self) -> dict[str, list[str]]:
        """What a scenario starting now would freeze."""
        reserve = bonuses.parts(card for card in self.held if not card.in_barda)
        return {key: [name for name, _ in parts] for key, parts in reserve.items()}

    @property
    def sums(self) -> list[Sum]:
        return [*self.characteristics.values(), self.attack, self.defence]


@dataclass(frozen=True)
class DeckStatus:
    deck: Deck
    legality: decks.Legality
    ally_absent: bool

    @property
    def playable(self) -> bool:
        return self.legality.legal and not self.ally_absent


@dataclass(frozen=True)
class Summary:
    """What the whole party may know of a character."""

    pk: UUID
    name: str
    race: str
    classes: tuple[str, ...]
    colours: str
    portrait_id: UUID | None
    life: int
    max_life: int
    in_fight: bool


def summary(character: Character) -> Summary:
    fields = {name: getattr(character, name) for name in Summary.__dataclass_fields__}
    return Summary(**{**fields, "classes": tuple(character.classes)})


@prepared
def _cards_with_bonuses(holders: list[UUID]) -> QuerySet[Copy, Any]:
    tagged = Q(zone=Zone.RESERVE, lender=None) & ~Q(characteristic="")
    present = Q(zone=Zone.BARDA, barda_state=BardaState.PRESENT)
    return (
        Copy.objects.filter(tagged | present, holder__in=holders)
        .order_by("printing__card__folded")
        .values_list("holder_id", "pk", "secret", "printing__card__name", *_TAGS)
    )


def _held(name: str, zone: str, characteristic: str, lender_id: UUID | None, *tags: Any) -> Held:
    return Held(name, zone == Zone.BARDA, characteristic, bool(lender_id), *tags)


def figures(characters: Sequence[Character], reader: Seat | None = None) -> dict[UUID, Figures]:
    """For a `reader` who is neither the MJ nor their player, secret cards add nothing."""
    cards: dict[UUID, list[Held]] = defaultdict(list)
    hidden: dict[UUID, list[Held]] = defaultdict(list)
    seats = {character.pk: character.seat_id for character in characters}
    for holder, _, secret, *columns in _cards_with_bonuses(list(seats)):
        unseen = secret and reader and not reader.is_mj and reader.pk != seats[holder]
        (hidden if unseen else cards)[holder].append(_held(*columns))
    return {each.pk: _figures(each, cards[each.pk], hidden[each.pk]) for each in characters}


def before_and_after(character: Character, copies: Sequence[Copy], to: str = "") -> tuple[Figures, Figures]:
    """If these copies were lost, or went `to` another zone."""
    held = {pk: _held(*columns) for _, pk, _, *columns in _cards_with_bonuses([character.pk])}
    after = [card for pk, card in held.items() if pk not in {copy.pk for copy in copies}]
    after += [_held("", to, *(getattr(copy, name) for name in _TAGS[1:])) for copy in copies if to]
    return _figures(character, list(held.values())), _figures(character, after)


def _figures(character: Character, cards: list[Held], hidden: Sequence[Held] = ()) -> Figures:
    character.watch("@bonuses")
    barda = [card for card in cards if card.in_barda]
    frozen = [
        Held(name, False, key) for key, names in (character.frozen_bonuses or {}).items() for name in names
    ]
    for card in (Held(*card[:3]) for card in hidden):
        if card in frozen:
            frozen.remove(card)
    coming = bonuses.parts(sorted(cards, key=lambda card: card.in_barda))
    now = coming if character.frozen_bonuses is None else bonuses.parts(frozen + barda)

    def total(which: Characteristic) -> Sum:
        current = Sum(which.label, getattr(character, which), now[which])
        if now[which] == coming[which]:
            return current
        later = replace(current, parts=coming[which])
        return current if current.total == later.total else replace(current, next_total=later.total)

    return Figures(
        characteristics={which.value: total(which) for which in Characteristic},
        attack=Sum("Attaque", character.force, now["attack"]),
        defence=Sum("Défense", character.defence, now["defence"]),
        held=cards,
    )


def minimum_deck(character: Character, rules: HouseRules) -> int:
    return decks.minimum_size(character.seniority, character.upgrades.get(Upgrade.FRUCTIFICATION, 0), rules)


@prepared
def _decks(owners: list[UUID]) -> QuerySet[Deck]:
    return Deck.objects.filter(character__in=owners).select_related("ally")


@prepared
def _deck_cards(holders: list[UUID], without: list[UUID]) -> QuerySet[Copy, Any]:
    card = [f"printing__card__{name}" for name in ("name", "colours", "is_basic", "types")]
    return (
        Copy.objects.filter(IN_A_DECK, holder__in=holders)
        .exclude(pk__in=without)
        .values_list("decks", "in_skill", "ally_skills", *card)
        .annotate(quantity=Count("*"))
    )


def deck_statuses(
    characters: Sequence[Character], rules: HouseRules, *, without: Collection[UUID] = ()
) -> dict[UUID, list[DeckStatus]]:
    """Each character's decks, as they would be `without` these copies."""
    for character in characters:
        character.watch("@kit", "@deck")
    ids = [character.pk for character in characters]
    owned, rows = _decks(ids), _deck_cards(ids, list(without))
    allies = {deck.pk: deck.ally_id for deck in owned}
    contents: dict[UUID, list[decks.DeckCard]] = defaultdict(list)
    for deck_ids, in_skill, ally_skills, name, colours, is_basic, types, quantity in rows:
        for deck_id in deck_ids:
            skilled = allies[deck_id] in ally_skills if allies.get(deck_id) else in_skill
            contents[deck_id].append(
                decks.DeckCard(name, colours, skilled, is_basic, "land" in types, quantity)
            )
    return {
        character.pk: [
            DeckStatus(
                deck,
                decks.check(
                    contents[deck.pk], colours=character.colours, minimum=minimum_deck(character, rules)
                ),
                ally_absent=_ally_absent(deck, without),
            )
            for deck in owned
            if deck.character_id == character.pk
        ]
        for character in characters
    }


def _ally_absent(deck: Deck, without: Collection[UUID]) -> bool:
    ally = deck.ally
    if ally is None:
        return False
    gone = ally.retired or ally.pk in without or ally.holder_id != deck.character_id
    return gone or ally.zone != Zone.BARDA or ally.barda_state != BardaState.PRESENT
