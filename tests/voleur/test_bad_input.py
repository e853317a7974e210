"""Whatever a form carries, the answer is a French message and the game stays as it was."""

import re

from django.urls import reverse

from tables.models import Entry
from tests.support.cast import Person

NONSENSE = ("", " ", "9" * 5000, "-99999", "\0", "1\0", "1.5", "abc", "²")
ENGLISH = re.compile(r"\b(this|the|is|not|enter|ensure|value|valid|field)\b", re.IGNORECASE)


def assert_refused(person, url, field, values=NONSENSE):
    entries = Entry.objects.count()
    for data in ({}, *({field: value} for value in values)):
        answer = person.post(url, data)
        assert answer.status_code in (409, 422), (url, data)
        body = answer.json()
        message = body.get("refusal") or " ".join(text for texts in body["errors"].values() for text in texts)
        assert message
        assert not ENGLISH.search(message)
    assert Entry.objects.count() == entries


def test_before_the_deal(lobby):
    visitor, names = Person(None), ("", " ", "\0", "-", "a" * 5000, "bob")
    assert_refused(visitor, lobby.url("join"), "name", names)
    assert_refused(visitor, lobby.url("join"), "seat")
    assert_refused(visitor, reverse("voleur:find"), "code")
    assert_refused(lobby.host, lobby.url("add_seat"), "name", names)
    assert_refused(lobby.host, lobby.url("configure"), "life", (*NONSENSE, "0", "-1", "10000"))
    for route in ("seat_up", "seat_down", "remove_seat", "restore_seat", "grant", "refuse"):
        assert_refused(lobby.host, lobby.url(route), "id")


def test_a_number_out_of_range_is_told_the_range(lobby):
    (message,) = lobby.host.post(lobby.url("configure"), {"life": "0"}).json()["errors"]["life"]
    assert message.startswith("Écris un nombre de PV entre 1 et")


def test_during_a_round(party):
    assert_refused(party.host, party.url("life", 0), "by", (*NONSENSE, "10000"))
    for field in ("identity", "to"):
        assert_refused(party.people[4], party.url("show", 4), field, (*NONSENSE, "-1", "4", "999"))
    assert_refused(party.host, party.url("report"), "death", (*NONSENSE, "1:\0", "999:", "1:-1"))
    for route in ("confirm", "contest", "undo"):
        assert_refused(party.host, party.url(route), "id")
