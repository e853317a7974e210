"""Damage out of combat."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.models import Campaign
from characters import effects
from characters.models import Character
from rulebook import dice, french
from rulebook.house import HouseRules
from scenarios.play import playing, rolling, wounds
from scenarios.play.models import PlayedCard
from scenarios.prep.models import Item
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action


@dataclass(frozen=True)
class Target:
    """A character; the enemy of a coming fight, prepared or not; or a bystander, whose PV nobody counts."""

    character: Character | None = None
    enemy: bool = False
    fight: Item | None = None
    armour: int = 0
    typed: int | None = None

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
    knock_out = dice.percent(column.chance_of(life)) if column and life else ""
    return Forecast(target.fight.title if target.fight else target.name, reduced, column, life, knock_out)


def strike(
    rec: Recorder, campaign: Campaign, power: int, target: Target, reason: str, secret: bool
) -> dict[str, object]:
    to = MJ_ONLY if secret else EVERYONE
    reduced = dice.after_armour(power, target.armour)
    armour = f" ({power} avant armure)" if target.armour else ""
    opening = f"{reason or 'Attaque'} sur {target.name}, puissance {reduced}{armour}"
    column = dice.column(reduced, campaign.rules)
    facts = {"character": target.character and target.character.pk, "power": reduced, "public": not secret}
    if column is None:
        rec.say(f"{opening} : aucun dégât.", to=to, about=target.character)
        return {**facts, "roll": None, "damage": 0, "critical": False}
    [roll] = rolling.throw(rec, dice.Dice(column.dice.faces), [] if target.typed is None else [target.typed])
    damage, critical = column.damage(roll), column.is_critical(roll)
    capped = f", lue comme {dice.HIGHEST_POWER}" if reduced > dice.HIGHEST_POWER else ""
    remark = ", coup critique" if critical else ", minimum" if roll + column.dice.modifier < damage else ""
    rolled = f"{roll} sur {column.dice}{rolling.by_hand(target.typed)}{remark}"
    rec.say(
        f"{opening}{capped} : {rolled}, soit {french.count(damage, 'dégât')}.", to=to, about=target.character
    )
    if target.character:
        effects.change_life(rec, target.character, -damage)
    elif target.enemy:
        wounds.store(rec, campaign, target.fight, damage)
    return {**facts, "roll": roll, "damage": damage, "critical": critical}


@action("play.damage", final=True)
def deal(
    rec: Recorder,
    *,
    campaign: Campaign,
    power: int,
    targets: Sequence[Target],
    reason: str = "",
    secret: bool = False,
    played: PlayedCard | None = None,
) -> None:
    """One roll per target."""
    rec.require(targets, "Choisis au moins une cible.")
    for target in targets:
        if target.character:
            target.character.refresh_from_db()  # Nested in a target, it was read before the lock.
    rec.note(blows=[strike(rec, campaign, power, target, reason, secret) for target in targets])
    playing.mark_settled(rec, played)
