"""A sheet's computed numbers, for a whole party in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet

from characters.models import Character, Copy, Deck
from rulebook import bonuses, decks
from rulebook.house import HouseRules
from rulebook.terms import BardaState, Characteristic, Upgrade, Zone
from tables.prepared import prepared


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


@dataclass(frozen=True)
class Figures:
    characteristics: dict[str, Sum]  # By Characteristic value, in order.
    attack: Sum
    defence: Sum
    card_bonuses: dict[str, list[str]]  # What a scenario starting now would freeze.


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
        .values_list(
            *("holder_id", "printing__card__name", "zone", "characteristic"),
            *("lender_id", "class_linked", "attack", "defence"),
        )
    )


def figures(characters: Sequence[Character]) -> dict[UUID, Figures]:
    rows = _cards_with_bonuses([character.pk for character in characters])
    cards: dict[UUID, dict[str, list[str]]] = defaultdict(dict)
    barda: dict[tuple[UUID, str], list[tuple[str, int]]] = defaultdict(list)
    for holder, name, zone, characteristic, lender, class_linked, attack, defence in rows:
        if zone == Zone.RESERVE:
            cards[holder].setdefault(characteristic, []).append(name)
            continue
        if characteristic and not lender:
            barda[holder, characteristic].append((f"{name} (barda)", bonuses.IN_BARDA))
        if class_linked and not lender:
            barda[holder, Characteristic.CHARISMA].append((f"{name} (classe)", bonuses.CLASS_ITEM_CHARISMA))
        for key, points in (("attack", attack), ("defence", defence)):
            if points:
                barda[holder, key].append((name, points))
    return {
        character.pk: Figures(
            characteristics={
                which.value: _characteristic(
                    character, which, cards[character.pk], barda[character.pk, which]
                )
                for which in Characteristic
            },
            attack=Sum("Attaque", character.force, barda[character.pk, "attack"]),
            defence=Sum("Défense", character.defence, barda[character.pk, "defence"]),
            card_bonuses=cards[character.pk],
        )
        for character in characters
    }


def _characteristic(
    character: Character, which: Characteristic, held: dict[str, list[str]], barda: list[tuple[str, int]]
) -> Sum:
    def with_cards(cards: dict[str, list[str]], next_total: int | None = None) -> Sum:
        parts = [(name, bonuses.IN_RESERVE) for name in cards.get(which, [])]
        return Sum(which.label, getattr(character, which), parts + barda, next_total)

    current = with_cards(held)
    if character.frozen_bonuses is None:
        return current
    frozen = with_cards(character.frozen_bonuses)
    return frozen if frozen.total == current.total else with_cards(character.frozen_bonuses, current.total)


def minimum_deck(character: Character, rules: HouseRules) -> int:
    return decks.minimum_size(character.seniority, character.upgrades.get(Upgrade.FRUCTIFICATION, 0), rules)


@prepared
def _decks(owners: list[UUID]) -> QuerySet[Deck]:
    return Deck.objects.filter(character__in=owners).select_related("ally")


@prepared
def _deck_cards(holders: list[UUID], without: list[UUID]) -> QuerySet[Copy, Any]:
    return (
        Copy.objects.filter(holder__in=holders, decks__len__gt=0)
        .exclude(pk__in=without)
        .values_list(
            *("decks", "in_skill", "ally_skills", F("printing__card__name"), F("printing__card__colours")),
            *(F("printing__card__is_basic"), F("printing__card__types")),
        )
        .annotate(quantity=Count("*"))
    )


def deck_statuses(
    characters: Sequence[Character], rules: HouseRules, *, without: Collection[UUID] = ()
) -> dict[UUID, list[DeckStatus]]:
    """Each character's decks, as they would be `without` these copies."""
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
