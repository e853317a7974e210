"""Finding cards by name, in either language, and choosing a printing for each."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import Any
from uuid import UUID

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When

from cards import operators, subtypes
from cards.access import Scope
from cards.filters import Filters
from cards.models import Card, CardName, Printing
from cards.queries.names import TRIGRAM, NameSearch, starts_a_name
from rulebook.french import fold
from tables.prepared import prepared

__all__ = ["Filters", "by_scryfall_id", "link_candidates", "preferred_printings", "search", "spells"]

_LONGEST_QUERY = 100
_MOST_SIFTED = 30_000
_NO_FILTERS = Filters()


def search(
    scope: Scope,
    text: str,
    filters: Filters | None = None,
    limit: int = 20,
    prefer_plane: str = "",
    offset: int = 0,
) -> list[Printing]:
    """One printing for each matching card, best first; with no text, in alphabetical order."""
    query, filters = operators.parse(text[: 2 * _LONGEST_QUERY]), filters or _NO_FILTERS
    filters = replace(
        filters, cards=filters.cards & query.cards, printings=filters.printings & query.printings
    )
    ids = _found(scope, query.name[:_LONGEST_QUERY], filters, offset + limit)[offset:]
    chosen = preferred_printings(ids, prefer_plane, filters)
    return sorted((chosen[card_id] for card_id in ids if card_id in chosen), key=_is_no_real_card)


def _is_no_real_card(printing: Printing) -> bool:
    return printing.oddity in (Printing.Oddity.PLAYTEST, Printing.Oddity.MELD)


def _found(scope: Scope, words: str, filters: Filters, wanted: int) -> list[UUID]:
    """By name; then by subtype; and when neither gives anything and no name starts so, by rules text."""

    def kept(key: str, also: Q) -> list[UUID]:
        narrowed = replace(filters, cards=filters.cards & also)
        if not filters.keeps:
            return _card_ids(scope, key, narrowed, wanted)
        ids = _card_ids(scope, key, narrowed, _MOST_SIFTED)
        batches = (ids[start : start + 300] for start in range(0, len(ids), 300))
        cards = (found[pk] for batch in batches for found in [Card.objects.in_bulk(batch)] for pk in batch)
        return [card.pk for card in islice(filter(filters.keeps, cards), wanted)]

    ids = kept(fold(words), Q())
    if len(ids) < wanted and subtypes.english(words):
        ids += kept("", operators.of_type(words) & ~Q(pk__in=ids))
    if not ids and len(words) > TRIGRAM and not starts_a_name(fold(words)):
        ids = kept("", operators.saying(words))
    return ids[:wanted]


def preferred_printings(
    card_ids: Iterable[UUID], plane: str = "", filters: Filters = _NO_FILTERS
) -> dict[UUID, Printing]:
    """By card id: a printing from that plan if there is one; then an ordinary one, the cheapest."""
    if not (ids := list(card_ids)):
        return {}
    if narrowed := filters.on_printings():
        passing = Printing.objects.filter(narrowed, card__in=ids).values_list("id", flat=True)
        found = _best_among(list(passing), plane)
    else:
        found = _best_of_all(ids, plane)
    return {printing.card_id: printing for printing in found}


def _best(printings: QuerySet[Printing], plane: str) -> QuerySet[Printing]:
    order: list[Any] = [_first(Q(plane=plane) & ~Q(plane="")), _first(Q(set_code="")), "special"]
    order += [F("price").asc(nulls_last=True), _first(Q(scryfall_id_fr__isnull=False)), "released", "id"]
    best = printings.order_by("card_id", *order).distinct("card_id").values("id")
    return Printing.objects.filter(id__in=best).select_related("card")


@prepared
def _best_of_all(card_ids: list[UUID], plane: str) -> QuerySet[Printing]:
    return _best(Printing.objects.filter(card__in=card_ids), plane)


@prepared
def _best_among(printing_ids: list[UUID], plane: str) -> QuerySet[Printing]:
    return _best(Printing.objects.filter(id__in=printing_ids), plane)


def by_scryfall_id(ids: Iterable[UUID]) -> dict[UUID, Printing]:
    """The printings that these English or French Scryfall ids stand for."""
    wanted = set(ids)
    found = Printing.objects.filter(Q(scryfall_id__in=wanted) | Q(scryfall_id_fr__in=wanted))
    pairs = ((key, p) for p in found.select_related("card") for key in (p.scryfall_id, p.scryfall_id_fr))
    return {key: printing for key, printing in pairs if key and key in wanted}


def link_candidates(cards: Iterable[Card], limit: int = 3) -> dict[UUID, list[Printing]]:
    """By typed-in card id: the catalogue cards that it may be, best first, from its plan if possible.

    Cards of the very same name come alone; `same_name` tells them from mere resemblances.
    """
    typed = {card.pk: card for card in cards}
    own_planes = dict(Printing.objects.filter(card__in=typed).values_list("card", "plane"))
    keys = {pk: {card.folded, fold(card.name_en)} - {""} for pk, card in typed.items()}
    catalogue = CardName.objects.filter(card__typed_in=False)
    names = NameSearch(Card.objects.filter(typed_in=False))
    named: dict[str, list[UUID]] = {}
    exact = catalogue.filter(folded__in=set().union(*keys.values())).order_by("-french", "card_id")
    for key, card_id in exact.values_list("folded", "card"):
        named.setdefault(key, []).append(card_id)
    ids = {}
    for pk, card in typed.items():
        same = [card_id for key in sorted(keys[pk]) for card_id in named.get(key, [])]
        ids[pk] = list(dict.fromkeys(same or names.resembling(card.folded)))[:limit]
    chosen = {
        plane: preferred_printings([i for pk in typed if own_planes[pk] == plane for i in ids[pk]], plane)
        for plane in set(own_planes.values())
    }
    return {pk: [chosen[own_planes[pk]][card_id] for card_id in ids[pk]] for pk in typed}


def same_name(typed: Card, candidate: Card) -> bool:
    names = [{card.folded, fold(card.name_en)} - {""} for card in (typed, candidate)]
    return bool(names[0] & names[1])


def spells(text: str, card: Card) -> bool:
    """Whether each word typed starts a word of the card's names, rather than merely resembling them."""
    words = fold(f"{card.name} {card.name_en}").split()
    return all(
        any(word.startswith(typed) for word in words) for typed in fold(operators.parse(text).name).split()
    )


def _first(condition: Q) -> Case:
    return Case(When(condition, then=0), default=1)


def _card_ids(scope: Scope, key: str, filters: Filters, wanted: int) -> list[UUID]:
    allowed = scope.condition() & Q(archived=False) & filters.on_cards()
    if on_printings := filters.on_printings():
        allowed &= Q(Exists(Printing.objects.filter(on_printings, card=OuterRef("pk"))))
    cards = Card.objects.filter(allowed)
    if not key:
        return list(cards.order_by("folded", "id").values_list("id", flat=True)[:wanted])
    return NameSearch(cards).matching(key, wanted)
