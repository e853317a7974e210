import pytest
from hypothesis import HealthCheck, settings

from tests.support import cast as cast_module
from tests.support.signals import Signals

pytest_plugins = ["tests.support.browser", "tests.support.launcher", "tests.support.caddy"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def heard(monkeypatch):
    return Signals(monkeypatch)


@pytest.fixture
def cast(db):
    return cast_module.Cast()
