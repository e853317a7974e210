"""What the whole table sees happen: PV and eliminations."""

from random import Random
from uuid import UUID

from django.db import transaction

from rulebook import french
from rulebook.voleur import hunt
from rulebook.voleur.identities import IDENTITIES
from tables.audience import EVERYONE
from tables.errors import Forceable, Refusal
from tables.journal import Actor, Recorder, action
from tables.journal.acting import lock
from tables.journal.undo import revert
from tables.models import Entry
from voleur.actions import checks
from voleur.models import Game, Player, Report, Round, Step
from voleur.queries.state import State

LIFE = "voleur.life"


@action(LIFE)
def change_life(rec: Recorder, *, game: Game, player: Player, by: int) -> None:
    rec.require(rec.seat.pk in (player.seat_id, game.host_id), "Chacun compte ses propres PV.")
    checks.alive(rec, checks.running(rec, game, player.round), player.number)
    if applied := max(by, -player.life):
        rec.add(player, "life", applied)
        total = rec.tap(player, "life", by, applied)
        rec.say(f"{player.name} : {french.signed(total)} PV, soit {french.number(player.life)}.", to=EVERYONE)


@action("voleur.report")
def report(
    rec: Recorder, *, game: Game, round_: Round, deaths: hunt.Deaths, rng: Random = checks.SECURE
) -> None:
    """Announce deaths. The host's word settles them, and a victim's word counts for their own."""
    state = checks.running(rec, game, round_)
    rec.require(deaths, "Choisis au moins un joueur éliminé.")
    _check_alive(rec, state, deaths)
    own = state.player_at(rec.seat)
    is_host = rec.seat.pk == game.host_id
    rec.require(own or is_host, "Seuls les joueurs de cette manche annoncent une élimination.")
    agreed = [own.number] if own and own.number in deaths else []
    waiting = list(state.waiting_reports())
    if same := next((other for other in waiting if other.deaths == deaths), None):
        rec.require(is_host or agreed, "Cette élimination est déjà annoncée : elle attend sa confirmation.")
        _agree(rec, game, state, same, rng)
    elif is_host or agreed == list(deaths):
        _settle(rec, state, deaths, None, rng)
    else:
        for victim in (victim for other in waiting for victim in other.deaths):
            name = french.of(state.name(victim))
            rec.require(victim not in deaths, f"L’élimination {name} attend déjà une confirmation.")
        rec.create(Report(round=round_, author=rec.seat, pairs=sorted(deaths.items()), agreed=agreed))
        rec.say(f"{rec.seat.name} annonce, sous réserve : {state.tell(deaths)}", to=EVERYONE)


@action("voleur.confirm")
def confirm(rec: Recorder, *, game: Game, report: Report, rng: Random = checks.SECURE) -> None:
    _agree(rec, game, _waiting(rec, game, report), report, rng)


@action("voleur.contest")
def contest(rec: Recorder, *, game: Game, report: Report) -> None:
    state = _waiting(rec, game, report)
    own = state.player_at(rec.seat)
    rec.require(
        rec.seat.pk in (game.host_id, report.author_id) or (own and own.number in report.deaths),
        "Seuls la victime, l’hôte et l’auteur de l’annonce peuvent la retirer.",
    )
    rec.retire(report)
    rec.say(f"{rec.seat.name} écarte l’annonce « {state.tell(report.deaths)} »", to=EVERYONE)


def _waiting(rec: Recorder, game: Game, report: Report) -> State:
    state = checks.running(rec, game, report.round)
    rec.require(state.waiting_reports().filter(pk=report.pk).exists(), "Cette annonce n’est plus en attente.")
    return state


def _check_alive(rec: Recorder, state: State, deaths: hunt.Deaths) -> None:
    for number in (*deaths, *deaths.values()):
        if number is not None:
            checks.alive(rec, state, number)


def _agree(rec: Recorder, game: Game, state: State, report: Report, rng: Random) -> None:
    _check_alive(rec, state, report.deaths)
    if rec.seat.pk != game.host_id:
        own = state.player_at(rec.seat)
        if own is None or own.number not in report.deaths:
            raise Refusal("Seuls la victime et l’hôte confirment une élimination.")
        agreed = sorted({*report.agreed, own.number})
        if set(agreed) != set(report.deaths):
            if rec.set(report, agreed=agreed):
                rec.say(f"{own.name} confirme son élimination.", to=EVERYONE)
            return
    _settle(rec, state, report.deaths, report, rng)


def _settle(rec: Recorder, state: State, deaths: hunt.Deaths, report: Report | None, rng: Random) -> None:
    hands = hunt.eliminate(state.hands, deaths, rng)
    step = Step(round=state.round, number=len(state.steps), report=report, entry_id=rec.entry.pk)
    step.pairs, step.secrets = sorted(deaths.items()), Step.pack(hands)
    rec.create(step)
    rec.say(state.tell(deaths), to=EVERYONE)
    for other in state.waiting_reports():
        if {*other.deaths, *other.deaths.values()} & set(deaths):
            rec.retire(other)
            rec.say(f"L’annonce « {state.tell(other.deaths)} » ne tient plus.", to=EVERYONE)
    if hunt.is_over(hands):
        winners = [f"{state.name(number)} gagne la manche !" for number in hands]
        rec.say(winners[0] if winners else "Personne ne survit : match nul.", to=EVERYONE)
        return
    for number, hand in hands.items():
        if gained := sorted(set(hand.identities) - set(state.hands[number].identities)):
            names = french.listing(IDENTITIES[identity].name for identity in gained)
            rec.say(f"{state.name(number)} prend {names}, et les Cibles qui vont avec.", to=EVERYONE)
    if None in hunt.credited(deaths).values():
        rec.say("Personne n’hérite d’une mort sans tueur en vie : que chacun revoie sa Cible.", to=EVERYONE)


@transaction.atomic
def undo(actor: Actor, *, game: Game, step_id: UUID) -> Entry | None:
    """The host takes back the latest elimination, once warned."""
    lock(game.pk, game)
    if replayed := actor.replayed():
        return replayed
    if actor.seat.pk != game.host_id:
        raise Refusal("Seul l’hôte peut annuler une élimination.")
    state = State(game.current) if game.current else None
    if state is None or state.steps[-1].pk != step_id or len(state.steps) == 1:
        raise Refusal("Seule la dernière élimination de la manche en cours peut être annulée.")
    if not actor.force:
        seen = (
            "Toutes les Cibles viennent d’être dévoilées"
            if state.is_over
            else "Des Cibles ont changé de main"
        )
        warning = f"{seen} : un secret déjà vu reste vu. Annuler « {state.tell(state.steps[-1].deaths)} » ?"
        raise Forceable(warning, confirm="Annuler quand même")
    return revert(actor, Entry.objects.get(pk=state.steps[-1].entry_id))
