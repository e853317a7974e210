import pytest

from tests.support.cards import make_card
from tests.support.characters import make_character
from tests.support.shops import make_shop, stock


@pytest.fixture
def ysolde(cast):
    return make_character(cast, cast.owner)


@pytest.fixture
def brann(cast):
    return make_character(cast, cast.teammate, "Brann", colours="G")


@pytest.fixture
def shop(cast):
    return make_shop(cast, kind="armoury", plane="Dominaria")


@pytest.fixture
def sabre(cast, shop):
    """The last copy, at 150 PO."""
    return stock(cast, shop, make_card("Sabre de givre", "1W", "Artefact : équipement", price=150))
