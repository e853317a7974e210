"""Draws of the rows that several kinds of action take."""

from characters.models import (
    Character,
    Copy,
)
from scenarios.combat.models import Fight, Fighter
from scenarios.prep.models import Item


def fight(m, stage="running"):
    return m.one(Fight, stage=stage)


def fighter(m, stage="running", **more):
    return m.one(Fighter, fight__stage=stage, fight__retired=False, **more)


def held(m, **filters):
    copy = m.one(Copy, holder__status="active", **filters)
    return copy.holder, copy


def with_card(name, many=False, **filters):
    def draw(m):
        character, copy = held(m, **filters)
        return {"character": character, name: [copy] if many else copy}

    return draw


def hero(m, **more):
    return {"character": m.one(Character, status="active"), **more}


def novice(m, **more):
    return {"character": m.one(Character, status__in=["draft", "submitted"]), **more}


def item(m, **filters):
    return m.one(Item, scenario__state="running", **filters)
