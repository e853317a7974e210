"""A scenario about to end, and the interlude after it."""

from django.urls import reverse

from characters.actions import effects
from characters.models import Character
from scenarios.ending.closing import actions
from scenarios.ending.interlude.queries import state
from scenarios.play.actions import scenario
from scenarios.prep.models import Scenario
from tables.journal import values
from tests.support.characters import arrange
from tests.support.collection import plain
from tests.support.play import Evening, fresh


def url(name, row, query=""):
    return reverse(f"ending:{name}", args=[row.pk]) + query


def shown(person, address):
    """A page with plain spaces."""
    return plain(person.read(address))


def sheet(character):
    """All that the interlude can change about a character."""
    row = fresh(character)
    return (
        {name: values.read(row, name) for name in Character.journaled},
        list(row.copies.order_by("pk").values_list("pk", "zone", "decks")),
        *(list(rows.order_by("pk").values()) for rows in (row.skills, row.titles, row.debts, row.petitions)),
    )


class Ending(Evening):
    def close(self, weeks=8, succeeded=True, **grid):
        return actions.close(
            self.cast.mj.actor, scenario=self.scenario, succeeded=succeeded, weeks=weeks, **grid
        )

    def start_another(self, *seated):
        self.scenario = Scenario.objects.create(campaign=self.campaign, title="Les Salines", plane="Zendikar")
        scenario.start(
            self.cast.mj.actor, scenario=self.scenario, seated=list(seated or [self.ysolde, self.brann])
        )

    def put(self, row, **fields):
        arrange(self.cast, lambda rec: rec.set(fresh(row), **fields))

    def known_on(self, plane, points):
        arrange(self.cast, lambda rec: effects.change_reputation(rec, self.ysolde, plane, points))

    def post(self, name, data=None, **options):
        """A gesture of Ysolde's player on her own form."""
        return self.cast.owner.post(url(name, self.ysolde), data, **options)

    @property
    def state(self):
        return state.of(fresh(self.ysolde))

    @property
    def now(self):
        return fresh(self.ysolde)
