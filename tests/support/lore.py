"""The world's gestures, as the MJ makes them."""

from django.urls import reverse

from tests.support.play import ids
from world.actions import entries


def at(name, row):
    return reverse(name, args=[row.pk])


def entry(cast, kind, name, plane="Dominaria", **fields):
    made = entries.add(cast.campaign, kind=kind, name=name, plane=plane)
    if fields:
        entries.describe(made, **fields)
    return made


def does(person, name, row, /, **data):
    response = person.post(at(name, row), data)
    assert response.status_code == 200, response.content
    return response.json()


def reveal(cast, row, *characters):
    return does(cast.mj, "play:reveal_entry", row, recipients=ids(*characters))


def sets(cast, row, **fields):
    for name, value in fields.items():
        does(cast.mj, "world:setting", row, field=name, **{name: value})
    row.refresh_from_db()


def knows(person, row):
    listed = row.name in person.read(reverse("notebook", args=[row.campaign_id]))
    assert listed == (person.get(row.url).status_code == 200)
    return listed


def found(person, text):
    """By heading, the titles that a search gives."""
    results = person.get(reverse("search", args=[person.seat.table_id]), {"q": text}).context["results"]
    return {heading: [hit.title for hit in hits] for heading, hits in results.sections.items()}
