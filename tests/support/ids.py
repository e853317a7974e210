"""Ids that are the same in every run. Seeded draws take rows in the order of their ids."""

import uuid
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import apps

from tables.prepared import shapes

_UNSEEDED = SimpleNamespace(**vars(uuid))


def drawn(rng):
    return uuid.UUID(int=rng.getrandbits(128), version=4)


def draw_with(monkeypatch, new_id, models):
    # A query is compiled once a process, with ids of its own: drawn here, they would shift the others.
    monkeypatch.setattr(shapes, "uuid", _UNSEEDED)
    monkeypatch.setattr(uuid, "uuid4", new_id)
    for model in models:
        if model._meta.pk.default is _UNSEEDED.uuid4:
            monkeypatch.setattr(model._meta.pk, "get_default", new_id)


@pytest.fixture(autouse=True)
def seeded_ids(request, monkeypatch):
    rng = Random(request.node.nodeid)
    draw_with(monkeypatch, lambda: drawn(rng), apps.get_models())
