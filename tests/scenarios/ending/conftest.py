import pytest

from tables.journal import audit
from tests.support.ending import Ending


@pytest.fixture
def end(cast):
    """Every test that uses it leaves a journal that adds up."""
    yield Ending(cast)
    assert audit.differences() == []
