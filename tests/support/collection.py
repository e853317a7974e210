"""Shorthands for tests of a character's cards."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from characters.models import Character
from characters.queries import figures
from tests.support.characters import arrange, make_character


def url(name, row):
    return reverse(f"characters:{name}", args=[row.pk])


def send(person, route, row, status=200, force=False, **data):
    """Post to a route of `characters`, check the status, and return the JSON with plain spaces."""
    response = person.post(url(route, row), data, force=force)
    assert response.status_code == status, response.content
    return plain(str(response.json())).replace("\\xa0", " ") if status != 404 else ""


def plain(text):
    return text.replace("\u00a0", " ").replace("&nbsp;", " ")


def change(cast, row, **fields):
    arrange(cast, lambda rec: rec.set(row, **fields))


def open_sheets(cast):
    change(cast, cast.campaign, house_rules={"open_sheets": True})


def characteristics(character):
    sums = figures.figures([Character.objects.get(pk=character.pk)])[character.pk].characteristics
    return [value.total for value in sums.values()]


def deck_status(deck):
    owner = Character.objects.get(pk=deck.character_id)
    return next(s for s in figures.deck_statuses([owner], owner.campaign.rules)[owner.pk] if s.deck == deck)


def queries(work):
    with CaptureQueriesContext(connection) as captured:
        work()
    return len(captured)


@pytest.fixture
def ysolde(cast):
    return make_character(cast, cast.owner)


@pytest.fixture
def brann(cast):
    return make_character(cast, cast.teammate, "Brann", race="Gobelin", classes=["Sorcier"], gold=321)
