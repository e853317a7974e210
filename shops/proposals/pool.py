"""The cards that a proposal may draw from."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import F, Q

from cards.access import Scope
from cards.models import Card, Printing
from characters import tagging
from characters.models import Character
from rulebook import callings, decks, prices
from rulebook.drawing import Candidate
from rulebook.house import DEFAULT, HouseRules
from rulebook.terms import CardType, Colour, Term
from shops.box import whereabouts

_FACTS = (
    "name",
    "name_en",
    "type_line",
    "text_en",
    "types",
    "subtypes",
    "colours",
    "mana_cost",
    "mana_value",
)
# Parodies, playtest cards and other worlds than Magic's.
_UNSUITABLE_SETS = (
    "ugl",
    "unh",
    "ust",
    "und",
    "unf",
    "cmb1",
    "cmb2",
    "sld",
    "40k",
    "who",
    "pip",
    "ltr",
    "ltc",
)


class Source(Term):
    BOX = "box", "Ma boîte"
    CATALOGUE = "catalogue", "Le catalogue"


def default_source(owner_id: UUID) -> Source:
    return Source.BOX if whereabouts.cards_of(owner_id).exists() else Source.CATALOGUE


def within(colours: str) -> Q:
    """On cards: no colour but these."""
    others = "".join(colour for colour in Colour if colour not in colours)
    return ~Q(colours__regex=f"[{others}]") if others else Q()


def in_skill(character: Character, card: Card) -> bool:
    return tagging.likely_in_skill(character, card) or callings.practises(
        character.classes, character.art, card
    )


def candidates(
    owner_id: UUID,
    source: str,
    kinds: Q,
    *,
    plane: str = "",
    roaming: bool = False,
    rarities: Collection[str] = (),
    party: Sequence[Character] = (),
    rules: HouseRules = DEFAULT,
) -> list[Candidate]:
    """One printing of each card of these `kinds`: of this plan, else of none, else of any if `roaming`."""
    cards = Scope(owner_id, all_typed=True).cards().filter(kinds, archived=False)
    cards = cards.exclude(types__contains=[CardType.PLANE])
    printings = Printing.objects.filter(card__in=cards)
    spare: dict[UUID, int] = {}
    if source == Source.BOX:
        printings = printings.filter(pk__in=whereabouts.cards_of(owner_id).values("printing"))
        spare = whereabouts.owned(owner_id) - whereabouts.promised(owner_id)
    else:
        printings = printings.filter(special=False).exclude(set_code__in=_UNSUITABLE_SETS)
    if rarities:
        printings = printings.filter(rarity__in=rarities)
    rows = printings.order_by(F("price").asc(nulls_last=True), "-released", "pk")
    editions: dict[UUID, list[tuple[str, UUID, str, int | None]]] = defaultdict(list)
    for card_id, *edition in rows.values_list("card", "plane", "pk", "rarity", "price"):
        editions[card_id].append(tuple(edition))  # type: ignore[arg-type]
    found = []
    for card in cards.filter(pk__in=printings.values("card")).only(*_FACTS, "is_basic"):
        homes = {home for home, *_ in editions[card.pk]}
        allowed = [plane, ""] + (sorted(homes) if roaming or not plane or card.is_basic else [])
        home = next((home for home in allowed if home in homes), None)
        if home is None or (source == Source.BOX and not spare[card.pk]):
            continue
        _, printing_id, rarity, price = next(row for row in editions[card.pk] if row[0] == home)
        users = [one for one in party if decks.fits_colours(card.colours, one.colours, card.is_land)]
        facts: dict[str, Any] = {name: getattr(card, name) for name in _FACTS}
        found.append(
            Candidate(
                id=printing_id,
                rarity=rarity,
                price=prices.listed(price, rarity, rules)[0],
                available=spare.get(card.pk),
                native=bool(plane) and home == plane,
                foreign=bool(plane) and home != plane and (bool(home) or len(homes - {""}) == 1),
                usable=bool(users) or not party,
                in_skill=any(in_skill(one, card) for one in users),
                **facts,
            )
        )
    return found


def printings_of(drawn: Iterable[Candidate]) -> dict[UUID, Printing]:
    return Printing.objects.select_related("card").in_bulk([card.id for card in drawn])
