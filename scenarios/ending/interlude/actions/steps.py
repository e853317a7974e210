from characters.models import Character
from scenarios.ending.interlude.queries.state import State, of
from scenarios.ending.models import Interlude
from tables.journal import Recorder

BETWEEN_SCENARIOS = "Un scénario est en cours : cela attendra sa fin."


def enter(rec: Recorder, character: Character) -> State:
    """The first thing that each action of the form does."""
    rec.require(character.is_active, f"{character.name} n’est pas en jeu.")
    rec.require(not character.in_fight, f"{character.name} doit d’abord finir son combat.")
    rec.rule(not character.campaign.in_scenario, BETWEEN_SCENARIOS)
    state = of(character)
    rec.note(**state.mark)
    rec.entry.chapter = state.after
    return state


def interlude_of(rec: Recorder, state: State) -> Interlude:
    rec.require(state.interlude, f"{state.character.name} n’a pas encore d’intermède.")
    assert state.interlude
    return state.interlude
