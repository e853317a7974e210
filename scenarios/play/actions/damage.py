"""Damage out of combat."""

from collections.abc import Sequence

from campaigns.models import Campaign
from characters import audiences
from characters.actions import effects
from characters.models import Character
from rulebook import dice, french
from rulebook.terms import Zone
from scenarios.play.actions import casting, wounds
from scenarios.play.actions import dice as dice_actions
from scenarios.play.actions.world import public_name
from scenarios.play.models import PlayedCard
from scenarios.play.queries.damage import Target
from scenarios.play.queries.presence import UNDER_WAY
from scenarios.prep.models import Item
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action
from world.models import WorldEntry
from world.queries.entries import family


def _has_secret_armour(character: Character) -> bool:
    return character.copies.filter(zone=Zone.BARDA, secret=True).exclude(defence=0).exists()


def strike(
    rec: Recorder, campaign: Campaign, power: int, target: Target, reason: str, secret: bool
) -> dict[str, object]:
    to = MJ_ONLY if secret else EVERYONE
    if not secret and target.character and _has_secret_armour(target.character):
        to = audiences.private(target.character)  # The party still reads of the PV lost.
    reduced = dice.after_armour(power, target.armour)
    armour = f" ({power} avant armure)" if target.armour else ""
    name = public_name(target.npc) if target.npc else target.name
    opening = f"{reason or 'Attaque'} sur {name}, puissance {reduced}{armour}"
    column = dice.column(reduced, campaign.rules)
    facts = {"character": target.character and target.character.pk, "power": reduced, "public": not secret}
    if column is None:
        rec.say(f"{opening} : aucun dégât.", to=to, about=target.character)
        return {**facts, "roll": None, "damage": 0, "critical": False}
    [roll] = dice_actions.throw(
        rec, dice.Dice(column.dice.faces), [] if target.typed is None else [target.typed]
    )
    damage, critical = column.damage(roll), column.is_critical(roll)
    capped = f", lue comme {dice.HIGHEST_POWER}" if reduced > dice.HIGHEST_POWER else ""
    remark = ", coup critique" if critical else ", minimum" if roll + column.dice.modifier < damage else ""
    rolled = f"{roll} sur {column.dice}{dice_actions.by_hand(target.typed)}{remark}"
    rec.say(
        f"{opening}{capped} : {rolled}, soit {french.count(damage, 'dégât')}.", to=to, about=target.character
    )
    if target.character:
        effects.change_life(rec, target.character, -damage)
    elif target.npc:
        _wound(rec, campaign, target.npc, damage)
    elif target.enemy:
        wounds.store(rec, campaign, target.fight, damage)
    return {**facts, "roll": roll, "damage": damage, "critical": critical}


def _wound(rec: Recorder, campaign: Campaign, npc: WorldEntry, damage: int) -> None:
    """A fight prepared against this PNJ starts with that much less."""
    rec.set(npc, wounds=min(npc.wounds + damage, npc.max_life or 0))
    rec.say(f"{npc.name} a {npc.life} PV sur {npc.max_life}.", to=MJ_ONLY, about=npc)
    coming = Item.objects.filter(scenario__state__in=UNDER_WAY, kind=Item.Kind.FIGHT, done=False)
    if fight := coming.filter(entry__in=family(npc)).first():
        rec.rely(fight, "done")
        wounds.store(rec, campaign, fight, damage)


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
    striker: WorldEntry | None = None,
) -> None:
    """One roll per target."""
    rec.require(targets, "Choisis au moins une cible.")
    if striker:
        reason = f"{reason or 'Attaque'} {french.of(public_name(striker))}"
    rec.note(blows=[strike(rec, campaign, power, target, reason, secret) for target in targets])
    casting.mark_settled(rec, played)
