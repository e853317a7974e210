"""What each kind of item is made of."""

from dataclasses import dataclass
from uuid import UUID

from scenarios.prep.models import Adversary, Item, PreparedCard

Kind = Item.Kind
Role = PreparedCard.Role

STAGES = (Kind.SCENE, Kind.PLACE)
IN_A_SCENE = (Kind.NPC, Kind.TEST, Kind.FIGHT, Kind.FIND, Kind.HANDOUT)
FORCES = (Role.PERMANENT, Role.LEADER, Role.REINFORCEMENT, Role.DECK, Role.PLANAR)
SINGLE_ROLES = (Role.FIGURE, Role.LEADER)
# The kinds of world entry that an item may point to. A new name makes one of the first.
ENTRY_KINDS: dict[str, list[str]] = {
    Kind.NPC: ["npc"],
    Kind.PLACE: ["place"],
    Kind.SCENE: ["place"],
    Kind.FIGHT: ["npc", "faction"],
}
_REWARD = ("reward_gold", "reward_title")
_TERMS = ("enemy_starts", "to_the_death", "flight_allowed", "enemy_planeswalker")
REWARD_CARDS = (Role.REWARD, Role.BARDA)


@dataclass(frozen=True)
class Shape:
    icon: str
    settings: tuple[str, ...] = ()
    roles: tuple[Role, ...] = ()
    picture: str = ""  # The picture's label, for kinds that have one.
    title: str = "Titre"


SHAPES: dict[str, Shape] = {
    Kind.QUEST: Shape("flag", ("is_main", *_REWARD, "reward_xp"), REWARD_CARDS),
    Kind.SCENE: Shape("scroll", ("entry",), picture="Illustration"),
    Kind.PLACE: Shape("globe", picture="Illustration ou plan des lieux", title="Nom"),
    Kind.NPC: Shape("person", ("scene",), (Role.FIGURE,), "Portrait", title="Nom"),
    Kind.TEST: Shape("die", ("scene", "characteristic", "die", "threshold")),
    Kind.FIGHT: Shape(
        "sword",
        ("scene", "entry", "enemy_life", *_REWARD, *_TERMS),
        (*FORCES, *REWARD_CARDS),
    ),
    Kind.FIND: Shape("bag", ("scene", "reward_gold"), REWARD_CARDS),
    Kind.HANDOUT: Shape("sheet", ("scene",), picture="Image à montrer"),
}


def group(item: Item) -> str | UUID | None:
    """Items are ordered among those of the same group."""
    if item.kind in IN_A_SCENE:
        return item.scene_id
    return "stage" if item.kind in STAGES else item.kind


def roles_of(holder: Item | Adversary) -> tuple[Role, ...]:
    return SHAPES[holder.kind].roles if isinstance(holder, Item) else (*FORCES, Role.REWARD)
