"""Reaching a character's screens."""

from django.urls import reverse


def at(name, character, query=""):
    return reverse(f"characters:{name}", args=[character.pk]) + (query and f"?{query}")


def post(person, name, character, data=None, query="", **options):
    """A gesture on that screen, after which the character is read again."""
    response = person.post(at(name, character, query), data, **options)
    character.refresh_from_db()
    return response
