import pytest

from tables.journal import audit
from tests.support.play import Evening


@pytest.fixture
def evening(cast):
    yield Evening(cast)
    assert audit.differences() == []
