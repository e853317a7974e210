"""A draft's cards and PO: decks, finds, rewards and shelves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from campaigns.models import Campaign
from cards.models import Printing
from cards.picks import Pick
from rulebook import difficulty, spoils
from rulebook.difficulty import Level
from scenarios.prep.adversaries.queries import estimates, proposals, themes
from scenarios.prep.adversaries.queries.proposals import Line
from scenarios.prep.adversaries.queries.supply import Supply
from scenarios.prep.composing import material
from scenarios.prep.composing.drafts import Draft, Piece
from scenarios.prep.composing.material import Length
from scenarios.prep.composing.recipes import Recipe
from scenarios.prep.kinds import FORCES, Kind, Role
from shops.models import Shop
from shops.proposals.queries import stock
from world.queries import entries

_SHELF_LINES = 10
_LEAST_LIFE_EACH = 4


@dataclass
class Filling:
    settings: dict[str, Any] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)


@dataclass
class Stall:
    """A shop to be."""

    fields: dict[str, Any]
    picks: list[Pick]


class Filler:
    def __init__(
        self, campaign: Campaign, recipe: Recipe, rng: Random, named: Mapping[str, Printing] | None = None
    ) -> None:
        """`named` has the cards that the plot names itself."""
        self.named = named or {}
        self.campaign, self.recipe, self.level = campaign, recipe, Level(recipe.level)
        self.supply = Supply(campaign, recipe.source, recipe.plane, rng)
        self.gauge = estimates.Gauge(campaign)
        self.purse = spoils.purse([one.gold for one in self.supply.party], campaign.rules.start_gold)

    def fill(self, piece: Piece, *, afresh: bool = False) -> Filling:
        """A known enemy brings their deck from the library, unless it is drawn `afresh`."""
        made = Filling()
        if piece.wages:
            made.settings["reward_gold"] = spoils.gold(
                self.purse, self.gauge.fighters, self.level, piece.wages
            )
        if piece.cards:
            made.lines = self._named(piece.cards)
        elif piece.kind == Kind.FIND:
            made.lines = proposals.rewards(self.supply, spoils.cards_for(self.gauge.fighters), self.level)
        elif piece.kind == Kind.FIGHT:
            made.lines = (piece.part == "enemy" and not afresh and self._from_library()) or self._drawn(piece)
        if piece.kind == Kind.FIGHT:
            made.settings["enemy_life"] = self._fit(made.lines, Level(piece.settings["strength"]))
        return made

    def _fit(self, lines: list[Line], level: Level) -> int:
        """The enemy's PV. Against a small party it loses troops, from the last, rather than all its PV."""
        gauge = self.gauge
        while True:
            life = difficulty.life_for(level, gauge.party, estimates.punch(lines), gauge.correction)
            troops = [line for line in lines if line.role in (Role.PERMANENT, Role.REINFORCEMENT)]
            if not troops or life > max(difficulty.LEAST_LIFE, _LEAST_LIFE_EACH * gauge.fighters):
                return life
            lines.remove(troops[-1])

    def _drawn(self, piece: Piece) -> list[Line]:
        terms = piece.settings
        theme = themes.read(self.campaign, terms["theme"]).theme
        extras = {"planeswalker": terms["enemy_planeswalker"], "loot": bool(piece.wages)}
        forces = proposals.propose(self.supply, self.gauge, theme, Level(terms["strength"]), **extras)
        return forces.lines

    def _from_library(self) -> list[Line]:
        entry = entries.named(self.campaign.pk, self.recipe.known["enemy"], plane=self.recipe.plane)
        adversary = entry.adversaries.last() if entry else None
        rows = adversary.cards.filter(role__in=FORCES).select_related("printing__card") if adversary else ()
        lines = [Line(row.role, row.printing, row.quantity, row.turns) for row in rows]
        return lines if self.supply.claim([Pick(line.printing, line.quantity) for line in lines]) else []

    def _named(self, cards: material.Data) -> list[Line]:
        return [
            Line(role, self.named[name], *(size if isinstance(size, list) else [size]))
            for role, listed in cards.items()
            for name, size in listed.items()
        ]

    def shelves(self, shop: Shop) -> list[Pick]:
        """Worth what the whole party could pay. Its prices are firm, so that none is left to check."""
        offers = stock.propose(
            shop,
            source=self.recipe.source,
            seed=self.supply.rng.randrange(1_000_000),
            plane=self.recipe.plane,
            count=_SHELF_LINES,
            elsewhere=False,
            budget=self.purse * self.gauge.fighters,
            without=[pick.printing.pk for pick in self.supply.taken],
        )
        picks = [
            Pick(one.printing, one.line.quantity, extra={"price": str(one.line.card.price)}) for one in offers
        ]
        self.supply.taken += picks
        return picks

    def stalls(self, draft: Draft, open_already: list[Shop]) -> list[Stall]:
        """Enough shops for this length, of kinds that the town lacks, leaving out any that would be bare."""
        rng, town = self.supply.rng, draft.parts["town"].name
        address = {"town": town[:100], "plane": self.recipe.plane}
        if "shops" in draft.plot:
            return [self._named_stall(shop, address) for shop in draft.plot["shops"]] * (not open_already)
        wanted = material.PORTIONS[Length(self.recipe.length)][1] - len(open_already)
        kinds = [kind for kind in draft.common["shops"] if kind not in {shop.kind for shop in open_already}]
        taken = set(self.campaign.shops.values_list("name", flat=True))
        found: list[Stall] = []
        for kind in rng.sample(kinds, len(kinds)):
            if len(found) < wanted and (picks := self.shelves(Shop(campaign=self.campaign, kind=kind))):
                told = draft.common["shops"][kind]
                free = [name for name in told["names"] if name not in taken]
                fields = {
                    "name": rng.choice(free) if free else f"{told['names'][0]}, {town}"[:100],
                    "keeper": draft.chooser.person(f"keeper of {kind}", rng.choice("fm")).bare,
                    "description": told["text"],
                }
                found.append(Stall({"kind": kind, **fields, **address}, picks))
        return found

    def _named_stall(self, shop: material.Data, address: dict[str, str]) -> Stall:
        picks = [
            Pick(self.named[name], quantity, extra={"price": str(price)})
            for name, (quantity, price) in shop["stock"].items()
        ]
        return Stall({name: value for name, value in shop.items() if name != "stock"} | address, picks)
