from characters.creation.queries.steps import Step
from characters.models import Character
from tables.journal import Recorder


def check_open(rec: Recorder, character: Character) -> None:
    rec.require(rec.seat.is_mj or character.is_draft, "Ta fiche est acceptée : demande ce changement au MJ.")


def complete(rec: Recorder, character: Character, step: Step) -> bool:
    """Tells whether that moved the creation on."""
    return (
        character.is_draft
        and step.number > character.steps_done
        and rec.set(character, steps_done=step.number)
    )
