"""The cards that a proposal may draw from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import F, Q

from cards.access import Scope
from cards.models import Card, Printing
from characters import tagging
from characters.models import Character
from rulebook import decks, kinship, prices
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


class Source(Term):
    BOX = "box", "Ma boîte"
    CATALOGUE = "catalogue", "Le catalogue"


def default_source(owner_id: UUID) -> Source:
    return Source.BOX if locations.cards_of(owner_id).exists() else Source.CATALOGUE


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
    sift: Callable[[list[Any]], list[Any]] = list,
) -> list[Candidate]:
    """One printing of each card of these `kinds`: of this plan, else of none, else of any if `roaming`.

    `sift` narrows the cards, given as `wares.CardFacts`, before the costly part.
    """
    printings = Printing.objects.filter(rarity__in=rarities) if rarities else Printing.objects.all()
    if source == Source.BOX:
        owned = locations.cards_of(owner_id).values("printing")
        printings = printings.filter(pk__in=owned).exclude(oddity=Printing.Oddity.MELD)
    else:
        printings = printings.filter(special=False, oddity="")
    local = (
        printings
        if roaming or not plane
        else printings.filter(Q(plane__in=[plane, ""]) | Q(card__is_basic=True))
    )
    cards = Scope(owner_id, all_typed=True).cards().filter(kinds, archived=False, pk__in=local.values("card"))
    # A card kept by its name alone has no known colour: it waits to be linked to the catalogue.
    rows = cards.exclude(types__contains=[CardType.PLANE]).exclude(types=[]).order_by("id")
    kept = sift(list(rows.values_list("id", "is_basic", *_FACTS, named=True)))
    ids = [row.id for row in kept]
    editions: dict[UUID, dict[str, tuple[UUID, str, int | None]]] = defaultdict(dict)
    cheapest = printings.filter(card__in=ids).order_by(F("price").asc(nulls_last=True), "-released", "pk")
    for card_id, home, printing_id, rarity, price in cheapest.values_list(
        "card", "plane", "pk", "rarity", "price"
    ):
        editions[card_id].setdefault(home, (printing_id, rarity, price))
    spare = locations.owned(owner_id, ids) - locations.promised(owner_id) if source == Source.BOX else None
    found = []
    for row in kept:
        homes = editions[row.id]
        if not homes or (spare is not None and not spare[row.id]):
            continue
        home = next(home for home in (plane, "", *homes) if home in homes)
        printing_id, rarity, price = homes[home]
        facts = {name: getattr(row, name) for name in _FACTS}
        found.append(
            Candidate(
                id=printing_id,
                rarity=rarity,
                price=prices.listed(price, rarity, rules)[0],
                available=None if spare is None else spare[row.id],
                native=bool(plane) and home == plane,
                foreign=bool(plane) and home != plane and (bool(home) or len(homes) == 2),
                **facts,
                **_appeal(Card(id=row.id, is_basic=row.is_basic, **facts), party),
            )
        )
    return found


def _appeal(card: Card, party: Sequence[Character]) -> dict[str, Any]:
    users = [one for one in party if decks.fits_colours(card.colours, one.colours, card.is_land)]
    names = f"{card.name} {card.name_en}"
    of_tribe = any(kinship.in_skill(kinship.kin("", (), one.tribe), names, ()) for one in users if one.tribe)
    skilled = any(tagging.likely_in_skill(one, card) for one in users)
    of_race = skilled and any(
        kinship.in_skill(kinship.kin(one.race, ()), names, card.subtypes) for one in users
    )
    return {"usable": bool(users) or not party, "in_skill": skilled, "of_race": of_race, "of_tribe": of_tribe}


def printings_of(drawn: Iterable[Candidate]) -> dict[UUID, Printing]:
    return Printing.objects.select_related("card").in_bulk([card.id for card in drawn])
