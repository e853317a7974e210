"""Characters, cards and scenarios for tests, made through the journal."""

from django.utils import timezone

from cards import basics
from cards.picks import Pick
from characters.actions import holdings
from characters.models import Character, Deck, Writings
from characters.queries import figures
from rulebook.terms import Origin
from scenarios.play.models import Participant
from scenarios.prep.models import Scenario
from tables.audience import MJ_ONLY
from tables.journal.acting import perform
from tests.support.cards import make_card

ABILITIES = [
    {"cost": cost, "text": f"Capacité numéro {n}."} for n, cost in enumerate(["+1", "0", "-2", "-6"], 1)
]


def arrange(cast, steps):
    """Run `steps(rec)` as one entry of the MJ's, and return its result."""
    results = []

    def apply(rec):
        results.append(steps(rec))
        rec.say("Mise en place.", to=MJ_ONLY)

    perform(cast.mj.forcing, "test.arrange", apply)
    return results[0]


def make_character(cast, person=None, name="Ysolde", **fields):
    """An active Humain Chevalier (3/2/2/1/2), white and red, with 500 PO."""
    fields = {
        **{"status": "active", "race": "Humain", "classes": ["Chevalier"], "colours": "WR", "gold": 500},
        **{"charisma": 3, "will": 2, "intellect": 2, "luck": 1, "dexterity": 2, "token_abilities": ABILITIES},
        **fields,
    }
    character = Character(campaign=cast.campaign, seat=person and person.seat, name=name, **fields)
    arrange(cast, lambda rec: rec.create(character))
    Writings.objects.create(character=character)
    return character


def give(cast, character, printing, quantity=1, origin=Origin.GIFT, **fields):
    picks = [Pick(printing, quantity)]
    return arrange(cast, lambda rec: holdings.give(rec, character, picks, origin=origin, **fields))


def make_deck(cast, character, in_skill=22, lands=20):
    """A deck of colourless creatures and Montagnes, legal by default."""
    deck = arrange(cast, lambda rec: rec.create(Deck(character=character, name="Deck")))
    give(
        cast,
        character,
        make_card("Automate", "{2}", "Artifact Creature — Golem"),
        in_skill,
        in_skill=True,
        decks=[deck.pk],
    )
    give(cast, character, basics.land("R"), lands, decks=[deck.pk])
    return deck


def running_scenario(cast, *characters, title="La Tour noyée", plane="Dominaria"):
    scenario = Scenario.objects.create(campaign=cast.campaign, title=title, plane=plane)

    def start(rec):
        rec.set(scenario, state="running", started_at=timezone.now())
        rec.set(cast.campaign, in_scenario=True)
        rec.set(rec.table, chapter=scenario.pk, phase=rec.table.phase + 1)
        for position, character in enumerate(characters):
            rec.create(Participant(scenario=scenario, character=character, position=position))
            rec.set(character, frozen_bonuses=figures.figures([character])[character.pk].card_bonuses)

    arrange(cast, start)
    return scenario
