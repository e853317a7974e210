from dataclasses import dataclass

from campaigns.models import Campaign
from characters.models import Character
from rulebook import dice
from rulebook.house import HouseRules
from scenarios.play.queries import wounds
from scenarios.prep.models import Item
from world.models import WorldEntry


@dataclass(frozen=True)
class Target:
    """A character; a PNJ with PV; the enemy of a coming fight; or a bystander, whose PV nobody counts."""

    character: Character | None = None
    enemy: bool = False
    fight: Item | None = None
    armour: int = 0
    typed: int | None = None
    npc: WorldEntry | None = None

    @property
    def name(self) -> str:
        """A prepared fight's title is a secret until it starts."""
        return self.character.name if self.character else "l’adversaire" if self.enemy else "un PNJ"


@dataclass(frozen=True)
class Forecast:
    name: str
    power: int
    column: dice.Column | None
    life: int | None
    knock_out: str


def forecast(campaign: Campaign, power: int, target: Target, rules: HouseRules) -> Forecast:
    reduced = dice.after_armour(power, target.armour)
    column = dice.column(reduced, rules)
    life = target.character.life if target.character else None
    if target.fight:
        life = max(0, target.fight.enemy_life - wounds.pending(campaign, target.fight))
    elif target.npc:
        life = target.npc.life
    name = target.fight.title if target.fight else (target.npc or target).name
    knock_out = dice.percent(column.chance_of(life)) if column and life else ""
    return Forecast(name, reduced, column, life, knock_out)
