"""Looking at a secret and showing one."""

from rulebook import french
from rulebook.voleur import hunt
from rulebook.voleur.identities import IDENTITIES
from tables.audience import EVERYONE, only
from tables.journal import Recorder, action
from voleur import access
from voleur.actions import checks
from voleur.models import Game, Player, Proof
from voleur.queries.state import State


@action(access.LOOK)
def look(rec: Recorder, *, game: Game, player: Player) -> None:
    """A look on one's own phone concerns nobody. On the shared phone, the table is told and counts it."""
    rec.require(access.holds_phone_of(game, rec.seat, player), "Ce secret n’est pas le tien.")
    state = checks.running(rec, game, player.round)
    opened = rec.set_all(state.round.proofs.filter(recipient=player.number, opened=False), opened=True)
    if state.on_shared_phone(game, player):
        rec.note(player=player.pk)
        rec.add(player, "looks", 1)
        rec.say(f"Le secret {french.of(player.name)} est ouvert sur le téléphone partagé.", to=EVERYONE)
    elif opened:
        rec.say(f"{player.name} ouvre son pli.", to=only(player.seat_id))


def _own(rec: Recorder, game: Game, player: Player) -> State:
    """Checked before any secret is, so that a refusal tells nothing to someone who may not look."""
    state = checks.running(rec, game, player.round)
    rec.require(access.sees_secret(game, state, rec.seat, player), "Rouvre ton secret pour le montrer.")
    checks.alive(rec, state, player.number)
    return state


def _send(
    rec: Recorder, state: State, player: Player, to: int | None, identity: int | None, text: str
) -> None:
    proof = {"sender": player.number, "recipient": to, "identity": identity}
    if to is None and state.standing_proofs().filter(**proof).exists():
        return
    # Showing again seals the proof anew, for a recipient who doubts or forgot.
    rec.retire(*state.round.proofs.filter(**proof))
    rec.create(Proof(round=state.round, step_id=state.steps[-1].pk, **proof))
    rec.say(text, to=EVERYONE if to is None else only(player.seat_id, state.players[to].seat_id))


@action("voleur.show")
def show_target(rec: Recorder, *, game: Game, player: Player, identity: int) -> None:
    state = _own(rec, game, player)
    hand = state.hands[player.number]
    rec.rule(identity in hand.targets, "Cette Identité n’est pas parmi tes Cibles.")
    rec.rule(identity not in hand.identities, "Cette Cible te désigne : prouve plutôt que tu es un Voleur.")
    holder = hunt.holders(state.hands)[identity]
    text = f"{player.name} montre sa Cible à {state.name(holder)} : {IDENTITIES[identity].name}."
    _send(rec, state, player, holder, identity, text)


@action("voleur.prove")
def prove_voleur(rec: Recorder, *, game: Game, player: Player, to: int | None) -> None:
    """To one player, or with `None` to all."""
    state = _own(rec, game, player)
    rec.rule(state.hands[player.number].is_voleur, "Tu n’es pas un Voleur.")
    if to is not None:
        checks.alive(rec, state, to)
        rec.require(to != player.number, "Choisis un autre joueur que toi.")
    whom = "toute la table" if to is None else state.name(to)
    _send(rec, state, player, to, None, f"{player.name} prouve à {whom} son titre de Voleur.")
