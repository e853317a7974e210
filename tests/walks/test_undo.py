"""An accepted undo equals never having acted, whatever came between."""

import pytest
from django.db import transaction

from tables.journal import audit
from tests.site.test_layout import _actions
from tests.walks.moves import MOVES, THEMES
from tests.walks.openings import OPENING_MOVES, OPENINGS
from tests.walks.walk import Walk

# No undo reaches the seats, and Voleur undoes only its latest elimination: see tests/voleur.
ELSEWHERE = ("voleur.", "tables.joining.", "arpenteur_site.demo.")
WALKS = [
    *((theme, 0, 30) for theme in THEMES),
    *(pytest.param(theme, seed, 90, marks=pytest.mark.slow) for theme in THEMES for seed in (1, 2)),
]


def test_the_walk_knows_every_action():
    known = {f"{act.__module__}.{act.__name__}" for act in MOVES}
    assert {name for name in _actions() if not name.startswith(ELSEWHERE)} == known


@pytest.mark.parametrize(("theme", "seed", "length"), WALKS)
def test_undo_is_exact(cast, monkeypatch, theme, seed, length):
    check(Walk(cast, monkeypatch, theme, seed), length)


@pytest.mark.parametrize("name", OPENINGS)
def test_undo_is_exact_after_what_chance_seldom_reaches(cast, monkeypatch, name):
    theme, opening = OPENINGS[name]
    walk = Walk(cast, monkeypatch, theme, name)
    walk.moves = MOVES | OPENING_MOVES
    check(walk, 8, opening)


def check(walk, length, opening=()):
    start, mark = walk.snapshot(), transaction.savepoint()
    for step in opening:
        walk.act(*step if isinstance(step, tuple) else [step])
    for _ in opening:
        walk.undo()
    for _ in walk.run(length):
        pass
    walk.unwind()
    assert walk.snapshot() == start
    assert audit.differences() == []
    transaction.savepoint_rollback(mark)
    assert walk.undos
    walk.check_undos()
