"""What one player alone may know, for as long as they ask."""

from dataclasses import dataclass

from rulebook.voleur import hunt
from rulebook.voleur.identities import IDENTITIES, Identity
from voleur.models import Game, Player
from voleur.queries.state import State


@dataclass(frozen=True)
class Target:
    number: int
    identity: Identity
    holder: Player | None  # None when it names the player themselves.
    shown: bool
    shared: bool  # Its holder reads their secret on the shared phone, which gives no notice.


@dataclass(frozen=True)
class Received:
    sender: str
    identity: Identity | None  # None for a Voleur's proof.
    outdated: bool


@dataclass(frozen=True)
class Secret:
    targets: list[Target]  # Those on other players first. Empty once out.
    is_voleur: bool
    prey: list[Player]
    proved_to: list[int | None]
    received: list[Received]


def of(game: Game, state: State, player: Player) -> Secret:
    me = player.number
    steps = {step.pk for step in state.steps}
    received = [
        Received(
            sender=state.name(proof.sender),
            identity=None if proof.identity is None else IDENTITIES[proof.identity],
            outdated=proof.step_id not in steps or proof.sender not in state.hands,
        )
        for proof in state.round.proofs.filter(recipient=me)
    ]
    hand = state.hands.get(me)
    if hand is None:
        return Secret([], False, [], [], received)
    sent = list(state.standing_proofs().filter(sender=me).values_list("identity", "recipient"))
    holders = hunt.holders(state.hands)
    targets = [
        Target(
            number=target,
            identity=IDENTITIES[target],
            holder=None if holders[target] == me else state.players[holders[target]],
            shown=(target, holders[target]) in sent,
            shared=state.on_shared_phone(game, state.players[holders[target]]),
        )
        for target in sorted(hand.targets, key=lambda target: holders[target] == me)
    ]
    prey = [state.players[number] for number in hunt.may_attack(state.hands, me)]
    return Secret(targets, hand.is_voleur, prey, [to for what, to in sent if what is None], received)
