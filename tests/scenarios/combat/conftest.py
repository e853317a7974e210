import pytest

from tables.journal import audit
from tests.support.combat import Battle


@pytest.fixture
def battle(cast):
    yield Battle(cast)
    assert audit.differences() == []
