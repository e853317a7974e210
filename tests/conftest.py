import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.support import cast as cast_module
from tests.support.signals import Signals

pytest_plugins = [
    "tests.support.browser",
    "tests.support.launcher",
    "tests.support.caddy",
    "tests.support.ids",
]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Otherwise each full collection walks every module and test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def heard(monkeypatch):
    return Signals(monkeypatch)


@pytest.fixture
def cast(db):
    return cast_module.Cast()
