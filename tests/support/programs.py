import os
import shutil

import pytest


def program(*names):
    """The first of these that is installed. Without one the test is skipped, except in CI."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed: see .ci/run")
    return found
