import atexit
import os
import shutil
import tempfile

os.environ.setdefault("ARPENTEUR_SECRET_KEY", "for-tests-only")
os.environ["ARPENTEUR_CATALOGUE_URL"] = ""  # No test may reach Scryfall.
# Under a bare `pytest`, backups would otherwise land among the developer's own.
if "ARPENTEUR_TEST_DATA_DIR" not in os.environ:
    os.environ["ARPENTEUR_TEST_DATA_DIR"] = tempfile.mkdtemp(prefix="arpenteur-tests-")
    atexit.register(shutil.rmtree, os.environ["ARPENTEUR_TEST_DATA_DIR"], ignore_errors=True)
os.environ["ARPENTEUR_DATA_DIR"] = os.environ["ARPENTEUR_TEST_DATA_DIR"]

from arpenteur_site.settings import *  # noqa: F403

# The private cluster's own templates have no encoding.
DATABASES["default"]["TEST"] = {"CHARSET": "UTF8", "TEMPLATE": "template0"}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
INSTALLED_APPS = [*INSTALLED_APPS, "tests.support.checked.Checked"]  # noqa: F405
