import pytest

from tests.support.voleur import Party


@pytest.fixture
def lobby(db):
    return Party()


@pytest.fixture
def party(lobby):
    """Ana hosts. Ana hunts Bob, who hunts Cléo, who hunts Dan, who hunts Ana; Eva is a Voleur."""
    return lobby.start([1, 2, 3, 0, 4])
