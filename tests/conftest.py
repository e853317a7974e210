import pytest
from hypothesis import HealthCheck, settings

from tests.support import cast as cast_module

pytest_plugins = ["tests.support.browser", "tests.support.launcher"]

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
def cast(db):
    return cast_module.Cast()


@pytest.fixture(autouse=True)
def no_static_files_in_process(settings):
    """That middleware is async-only, which the test client cannot run beside Playwright's event loop."""
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "ServeStatic" not in name]
