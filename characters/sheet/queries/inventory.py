"""Every card of a character, as the back of the printed sheet lists them."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from characters.models import Character, Copy, Deck
from rulebook.terms import Characteristic, Zone


@dataclass(frozen=True)
class Line:
    name: str
    mana_cost: str
    plane: str
    loyalty: str
    bonus: str
    in_skill: bool
    borrowed: bool

    @property
    def tags(self) -> list[str]:
        return list(filter(None, [self.bonus, self.plane, self.loyalty, "empruntée" * self.borrowed]))


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[tuple[Line, int]]

    @property
    def size(self) -> int:
        return sum(number for _, number in self.lines)

    @property
    def in_skill(self) -> int:
        return sum(number for line, number in self.lines if line.in_skill)


def sections(character: Character, copies: QuerySet[Copy]) -> list[Section]:
    """Each deck, then the réserve, the cartes de plan and the cards set aside. The barda is on the front."""
    decks = {deck.pk: deck for deck in character.decks.all()}
    titles: dict[object, str] = {pk: deck.name for pk, deck in decks.items()}
    titles |= {zone.value: zone.label for zone in (Zone.RESERVE, Zone.PLANES, Zone.ASIDE)}
    found: dict[object, Counter[Line]] = {key: Counter() for key in titles}
    groups = (
        copies.exclude(zone=Zone.BARDA)
        .values(
            *("printing__card__name", "printing__card__mana_cost", "printing__card__is_basic", "plane"),
            *("loyalty", "characteristic", "in_skill", "ally_skills", "lender", "zone", "decks"),
        )
        .annotate(number=Count("pk"))
        .order_by("printing__card__is_basic", "printing__card__folded", "plane")
    )
    for group in groups:
        listing: list[Deck | None] = [decks[pk] for pk in group["decks"] if pk in decks]
        for deck in listing or [None]:
            skilled = deck.ally_id in group["ally_skills"] if deck and deck.ally_id else group["in_skill"]
            line = Line(
                name=group["printing__card__name"],
                mana_cost=group["printing__card__mana_cost"],
                plane=group["plane"],
                loyalty=group["loyalty"],
                bonus=dict(Characteristic.choices()).get(group["characteristic"], ""),
                in_skill=skilled and not group["printing__card__is_basic"],
                borrowed=bool(group["lender"]),
            )
            found[deck.pk if deck else group["zone"]][line] += group["number"]
    return [Section(titles[key], list(lines.items())) for key, lines in found.items() if lines]
