import pytest

from tests.support.play import Evening


@pytest.fixture
def evening(cast):
    return Evening(cast)
