"""The cards that a proposal may draw from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Q, QuerySet

from cards.access import Scope
from cards.models import Card, Printing
from characters import tagging
from characters.models import Character
from characters.queries import wishes as wish_queries
from rulebook import decks, kinship, prices, wishes
from rulebook.drawing import Candidate
from rulebook.house import DEFAULT, HouseRules
from rulebook.terms import CardType, Colour, Term
from shops.box.queries import locations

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


Sift = Callable[[list[Any]], list[Any]]


class Source(Term):
    BOTH = "both", "Ma boîte d’abord"
    BOX = "box", "Ma boîte seule"
    CATALOGUE = "catalogue", "Le catalogue"


class _Edition(NamedTuple):
    id: UUID
    home: str
    rarity: str
    price: int | None
    owned: bool


def default_source(owner_id: UUID) -> Source:
    return Source.BOTH if locations.keeps_box(owner_id) else Source.CATALOGUE


def within(colours: str) -> Q:
    """On cards: no colour but these."""
    others = "".join(colour for colour in Colour if colour not in colours)
    return ~Q(colours__regex=f"[{others}]") if others else Q()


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
    sift: Sift = list,
    visited: Collection[str] = (),
) -> list[Candidate]:
    """One printing of each card of these `kinds`: of this plan, else of none, else of any if `roaming`.

    The box's own printing comes before those, and that of a `visited` plan right after this plan's.

    `sift` narrows the cards, given as `wares.CardFacts`, before the costly part. It sees the box's cards
    apart from those that complete them, so that it never drops the first for the second.
    """
    if source == Source.BOTH and not locations.keeps_box(owner_id):
        source = Source.CATALOGUE
    owned = Q(pk__in=locations.cards_of(owner_id).values("printing"))
    boxed, listed = owned & ~Q(oddity=Printing.Oddity.MELD), Q(special=False, oddity="")
    printings = Printing.objects.filter(
        boxed if source == Source.BOX else boxed | listed if source == Source.BOTH else listed
    )
    printings = printings.filter(rarity__in=rarities) if rarities else printings
    anywhere = roaming or not plane
    local = printings if anywhere else printings.filter(Q(plane__in=[plane, ""]) | Q(card__is_basic=True))
    cards = Scope(owner_id, all_typed=True).cards().filter(kinds, archived=False, pk__in=local.values("card"))
    # A card kept by its name alone has no known colour: it waits to be linked to the catalogue.
    typed = cards.exclude(types__contains=[CardType.PLANE]).exclude(types=[]).order_by("id")
    rows = list(typed.values_list("id", "is_basic", *_FACTS, named=True))
    spare = {} if source == Source.CATALOGUE else locations.spare(owner_id)
    kept = sift([row for row in rows if row.id in spare])
    if source != Source.BOX:
        kept += sift([row for row in rows if row.id not in spare])
    editions = _editions(printings.filter(card__in=[row.id for row in kept]), owned if spare else Q(pk=None))
    sought = wish_queries.gathered(party)
    written = _written(party)
    found = []
    for row in kept:
        homes = {edition.home for edition in editions[row.id]}
        if not homes:
            continue
        edition = min(
            editions[row.id],
            key=lambda one: (
                not (anywhere or row.is_basic or one.home in (plane, "")),
                not one.owned,
                one.home != plane,
                one.home not in visited,
                bool(one.home),
            ),
        )
        facts = {name: getattr(row, name) for name in _FACTS}
        away = edition.home != plane
        found.append(
            Candidate(
                id=edition.id,
                rarity=edition.rarity,
                price=prices.listed(edition.price, edition.rarity, rules)[0],
                available=spare.get(row.id),
                missing=source == Source.BOTH and row.id not in spare,
                plane=edition.home,
                native=bool(plane) and not away,
                visited=away and edition.home in visited,
                foreign=bool(plane) and away and (bool(edition.home) or len(homes) == 2),
                wished=wishes.match(sought, row),
                **facts,
                **_appeal(Card(id=row.id, is_basic=row.is_basic, **facts), written),
            )
        )
    return found


def _editions(printings: QuerySet[Printing], owned: Q) -> dict[UUID, list[_Edition]]:
    """By card, the cheapest first."""
    found: dict[UUID, list[_Edition]] = defaultdict(list)
    at_hand = set(printings.filter(owned).values_list("pk", flat=True))
    cheapest = printings.order_by(F("price").asc(nulls_last=True), "-released", "pk")
    for card, pk, home, rarity, price in cheapest.values_list("card", "pk", "plane", "rarity", "price"):
        found[card].append(_Edition(pk, home, rarity, price, pk in at_hand))
    return found


def _written(party: Sequence[Character]) -> dict[Character, list[str]]:
    return {one: tagging.written_skills(one) for one in party}


def _appeal(card: Card, party: Mapping[Character, list[str]]) -> dict[str, Any]:
    users = [one for one in party if decks.fits_colours(card.colours, one.colours, card.is_land)]
    names = f"{card.name} {card.name_en}"
    of_tribe = any(kinship.in_skill(kinship.kin("", (), one.tribe), names, ()) for one in users if one.tribe)
    skilled = any(tagging.likely_in_skill(one, card, party[one]) for one in users)
    of_race = skilled and any(
        kinship.in_skill(kinship.kin(one.race, ()), names, card.subtypes) for one in users
    )
    return {"usable": bool(users) or not party, "in_skill": skilled, "of_race": of_race, "of_tribe": of_tribe}


def planes(
    owner_id: UUID, source: str, rng: Random, *, at_hand: Collection[UUID], without: Iterable[UUID]
) -> list[Printing]:
    """One printing of each carte de plan, shuffled, those `at_hand` first. Both lists hold card ids."""
    cards = Scope(owner_id, all_typed=True).cards().filter(types__contains=[CardType.PLANE], archived=False)
    rows = Printing.objects.filter(card__in=cards.exclude(pk__in=without)).select_related("card")
    boxed = rows.filter(pk__in=locations.cards_of(owner_id).values("printing"), card__in=list(at_hand))
    listed = Q(card__in=list(at_hand))
    if source != Source.BOX:
        listed |= Q(oddity="")
    # Of a card's printings the last wins: the box's own, else an ordinary one, else the cheapest.
    ranked = rows.filter(listed).order_by("-special", F("price").desc(nulls_first=True), "pk")
    found = list({printing.card_id: printing for printing in (*ranked, *boxed.order_by("pk"))}.values())
    rng.shuffle(found)
    return sorted(found, key=lambda one: one.card_id not in at_hand)


def printings_of(drawn: Iterable[Candidate]) -> dict[UUID, Printing]:
    return Printing.objects.select_related("card").in_bulk([card.id for card in drawn])


def described(
    printings: Iterable[Printing], party: Sequence[Character] = (), rules: HouseRules = DEFAULT
) -> dict[UUID, Candidate]:
    """By printing: cards that are already chosen, seen as candidates are."""
    written = _written(party)
    return {
        printing.pk: Candidate(
            id=printing.pk,
            rarity=printing.rarity,
            price=prices.listed(printing.price, printing.rarity, rules)[0],
            plane=printing.plane,
            **{name: getattr(printing.card, name) for name in _FACTS},
            **_appeal(printing.card, written),
        )
        for printing in printings
    }
