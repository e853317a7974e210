"""The sheet, the cards and what can still be spent, as their player reads them."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from django.http import QueryDict

from campaigns.access import Viewer
from cards.models import Card
from characters.models import Character
from characters.queries import figures, knowledge
from characters.sheet.queries import inventory, sheet, sums
from rulebook.terms import Characteristic, Loyalty, Zone
from scenarios.ending.interlude.forms.occupations import Means
from scenarios.ending.interlude.forms.xp import BasketForm
from scenarios.ending.interlude.queries import occupations, state
from scenarios.ending.interlude.queries.xp_preview import Preview

_SUMS = (*Characteristic, "attack", "defence", "life", "hand", "deck")
_ANSWERS = 10


@dataclass(frozen=True)
class Held:
    line: inventory.Line
    quantity: int
    cards: list[Card]  # More than one if namesakes are held.

    @property
    def tags(self) -> list[str]:
        line = self.line
        loyalty = dict(Loyalty.choices()).get(line.loyalty, "")
        return ["En compétence"] * line.in_skill + replace(line, loyalty=loyalty).tags


@dataclass(frozen=True)
class Pile:
    section: inventory.Section
    status: figures.DeckStatus | None
    held: list[Held]


def of_sheet(viewer: Viewer, character: Character) -> dict[str, Any]:
    read = sheet.read(viewer, character, for_player=True)
    barda = character.copies.filter(zone=Zone.BARDA).select_related("printing__card")
    cards = {str(copy.pk): copy.printing.card for copy in barda}
    return {
        "sheet": read,
        "who": read.who,
        "sums": [(key, sums.of(viewer, character, key)) for key in map(str, _SUMS)],
        "barda": [(item, cards[item["id"]]) for item in read.barda],
        "knowledge": knowledge.rows(character),
    }


def piles(viewer: Viewer, character: Character) -> list[Pile]:
    cards = defaultdict(list)
    for card in Card.objects.filter(pk__in=character.copies.values("printing__card")).order_by("pk"):
        cards[card.name, card.mana_cost].append(card)
    # The decks that hold cards come first among the sections, in the same order.
    statuses = {one.deck.pk: one for one in figures.deck_statuses([character], viewer.rules)[character.pk]}
    decks = (statuses[deck.pk] for deck in character.decks.all() if statuses[deck.pk].legality.size)
    return [
        Pile(
            section,
            next(decks, None),
            [Held(line, number, cards[line.name, line.mana_cost]) for line, number in section.lines],
        )
        for section in inventory.sections(character, character.copies.all())
    ]


def spending(character: Character) -> dict[str, Any]:
    current = state.of(character)
    return {
        "state": current,
        "offers": Preview(BasketForm(current, QueryDict(), lenient=True)).offers(),
        "pursuits": Means(current, is_mj=False).choices(),
        "under_way": occupations.under_way().filter(character=character),
        "debts": character.debts.filter(left__gt=0),
        "petitions": character.petitions.order_by("answered", "-created_at")[:_ANSWERS],
    }
