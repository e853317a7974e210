"""Who hunts whom: the deal, the right to attack, and what the dead leave behind."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

FEWEST_PLAYERS = 4
STARTING_LIFE = 20
DIE = 20


@dataclass(frozen=True)
class Hand:
    identities: tuple[int, ...]  # Public.
    targets: tuple[int, ...]  # Secret: the Identités that the unspent Cibles name.

    @property
    def is_voleur(self) -> bool:
        return self.hunts(self)

    def hunts(self, other: "Hand") -> bool:
        return not set(self.targets).isdisjoint(other.identities)


Hands = Mapping[int, Hand]  # Of the living, by player.
Deaths = Mapping[int, int | None]  # Each victim's killer, if any.


def deal(players: int, rng: Random) -> Hands:
    """A uniform shuffle. Drawing one's own Identité is kept: that is what makes a Voleur."""
    if players < FEWEST_PLAYERS:
        raise ValueError(f"A game needs {FEWEST_PLAYERS} players.")
    targets = list(range(players))
    rng.shuffle(targets)
    return {player: Hand((player,), (target,)) for player, target in enumerate(targets)}


def roll_for_first(players: int, rng: Random) -> list[list[tuple[int, int]]]:
    """Each throw as (player, die), highest first. Those tied on top throw again."""
    throws = []
    rolling = list(range(players))
    while len(rolling) > 1:
        throw = sorted(((player, rng.randint(1, DIE)) for player in rolling), key=lambda roll: -roll[1])
        throws.append(throw)
        rolling = [player for player, die in throw if die == throw[0][1]]
    return throws


def holders(hands: Hands) -> dict[int, int]:
    """The player who holds each Identité still in the game."""
    return {identity: player for player, hand in hands.items() for identity in hand.identities}


def may_attack(hands: Hands, player: int) -> list[int]:
    own = hands[player]
    return [
        other for other in sorted(hands) if other != player and (own.is_voleur or own.hunts(hands[other]))
    ]


def is_over(hands: Hands) -> bool:
    return len(hands) < 2


def credited(deaths: Deaths) -> Deaths:
    """A killer who dies at the same moment inherits nothing."""
    return {victim: None if killer in deaths else killer for victim, killer in sorted(deaths.items())}


def eliminate(hands: Hands, deaths: Deaths, rng: Random) -> Hands:
    """The hands after deaths that happen at the same moment."""
    if not deaths or not {*deaths, *deaths.values()} - {None} <= set(hands):
        raise ValueError("Victims and killers must be alive.")
    after = dict(hands)
    deaths = credited(deaths)
    unclaimed = [victim for victim, killer in deaths.items() if killer is None]
    rng.shuffle(unclaimed)
    for victim in unclaimed:
        _vanish(after, victim, rng)
    for killer in sorted({killer for killer in deaths.values() if killer is not None}):
        _inherit(after, killer, [victim for victim in deaths if deaths[victim] == killer])
    return after


def _vanish(hands: dict[int, Hand], victim: int, rng: Random) -> None:
    # A player holds as many Cibles as there are Cibles on them, so there is one for each hunter.
    gone = hands.pop(victim)
    spare = [target for target in gone.targets if target not in gone.identities]
    rng.shuffle(spare)
    for player, hand in hands.items():
        targets = [spare.pop() if target in gone.identities else target for target in hand.targets]
        hands[player] = Hand(hand.identities, tuple(sorted(targets)))


def _inherit(hands: dict[int, Hand], killer: int, victims: list[int]) -> None:
    while victims:
        own = hands[killer]
        together = [victim for victim in victims if own.hunts(hands[victim])] or victims
        taken = [hands.pop(victim) for victim in together]
        identities = tuple(identity for hand in taken for identity in hand.identities)
        targets = [target for target in own.targets if target not in identities]
        targets += [target for hand in taken for target in hand.targets]
        # Sorted, because the order in which victims are taken depends on the Cibles.
        hands[killer] = Hand(tuple(sorted(own.identities + identities)), tuple(sorted(targets)))
        victims = [victim for victim in victims if victim not in together]
