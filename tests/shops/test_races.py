"""Two buyers reach for the last copy, and each waits for the other once they have read the shelf."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import pytest
from django.db import connection

from characters.models import Copy
from shops.actions import buying
from shops.models import Stock
from tables.errors import Refusal
from tables.journal import acting, audit
from tables.models import Table

pytestmark = pytest.mark.django_db(transaction=True)


def race(monkeypatch, buyers, line, patience):
    start, shelf_read = Barrier(2), Barrier(2)
    enter = buying.enter

    def meet(*args):
        # Under the lock the second buyer never gets here in time, so the first goes on alone.
        with suppress(BrokenBarrierError):
            shelf_read.wait(patience)
        enter(*args)

    def attempt(buyer):
        person, character = buyer
        try:
            own = Stock.objects.get(pk=line.pk)
            start.wait(30)
            buying.buy(person.actor, stock=own, character=character)
        except Refusal as refusal:
            return str(refusal)
        finally:
            connection.close()
        return "bought"

    monkeypatch.setattr(buying, "enter", meet)
    with ThreadPoolExecutor(2) as pool:
        return sorted(pool.map(attempt, buyers))


def test_two_buyers_of_the_last_copy_get_one_card(monkeypatch, cast, ysolde, brann, sabre):
    outcomes = race(monkeypatch, [(cast.owner, ysolde), (cast.teammate, brann)], sabre, patience=0.5)
    assert outcomes == ["Trop tard : il ne reste plus de Sabre de givre.", "bought"]
    assert Copy.objects.count() == 1
    assert sorted(cast.campaign.characters.values_list("gold", flat=True)) == [350, 500]
    assert audit.differences() == []


def test_without_the_lock_both_would_get_it(monkeypatch, cast, ysolde, brann, sabre):
    monkeypatch.setattr(acting, "lock", lambda table_id: Table.objects.get(pk=table_id))
    # The journal's unique numbers are a second guard, which would turn the race into an error.
    numbers, commit = iter([1000, 1001]), acting.Recorder.commit

    def renumbered(rec):
        rec.entry.number = next(numbers)
        return commit(rec)

    monkeypatch.setattr(acting.Recorder, "commit", renumbered)
    outcomes = race(monkeypatch, [(cast.owner, ysolde), (cast.teammate, brann)], sabre, patience=30)
    assert outcomes == ["bought", "bought"]
    assert Copy.objects.count() == 2
