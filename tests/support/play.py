"""A scenario at the table, and loaded dice."""

from django.urls import reverse

from cards import basics
from scenarios.play.actions import dice
from scenarios.prep.models import Item, Scenario
from tables.models import Line
from tests.support.cards import make_card
from tests.support.characters import give, make_character, running_scenario


def url(name, row, query=""):
    return reverse(f"play:{name}", args=[row.pk]) + query


def told(person):
    """Every journal line that this person can read, with plain spaces."""
    lines = Line.objects.filter(entry__table=person.seat.table_id).seen_by(person.seat)
    return " ".join(lines.values_list("text", flat=True)).replace("\u00a0", " ")


def banners(person):
    return person.read(reverse("banners", args=[person.seat.table_id]))


def refusal(response):
    assert response.status_code == 409
    return response.json()["refusal"].replace("\u00a0", " ")


def errors(response):
    assert response.status_code == 422
    return response.json()["errors"]


def ids(*rows):
    return [str(row.pk) for row in rows]


def fresh(row):
    return type(row).everything.get(pk=row.pk)


def load_dice(monkeypatch, *results):
    queue = iter(results)
    monkeypatch.setattr(dice.RANDOM, "randint", lambda low, high: next(queue))


def spell(name, cost="1R", type_line="Rituel", text_en="", keywords=(), produces=""):
    printing = make_card(name, cost, type_line)
    card = printing.card
    card.text_en, card.keywords, card.produces = text_en, list(keywords), produces
    card.save()
    return printing


class Evening:
    """Ysolde (the owner's) and Brann (the teammate's) in a scenario under way."""

    def __init__(self, cast, started=True):
        self.cast, self.campaign = cast, cast.campaign
        self.ysolde = make_character(cast, cast.owner)
        self.brann = make_character(cast, cast.teammate, "Brann", colours="UG", luck=4, weight="heavy")
        if started:
            self.scenario = running_scenario(cast, self.ysolde, self.brann)
            self.campaign.table.refresh_from_db()
        else:
            self.scenario = Scenario.objects.create(
                campaign=cast.campaign, title="La Tour noyée", plane="Dominaria"
            )

    def item(self, kind, title, **fields):
        position = self.scenario.items.count()
        return Item.objects.create(
            scenario=self.scenario, kind=kind, title=title, position=position, **fields
        )

    def holds(self, printing, quantity=1, **fields):
        """Ysolde's copies of a card, or of the basic land of a colour."""
        printing = basics.land(printing) if isinstance(printing, str) else printing
        return give(self.cast, self.ysolde, printing, quantity, **{"in_skill": True, **fields})

    def place(self, character):
        return self.scenario.participants.get(character=character)
