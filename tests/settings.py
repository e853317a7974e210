import os

os.environ.setdefault("ARPENTEUR_SECRET_KEY", "for-tests-only")
os.environ["ARPENTEUR_CATALOGUE_URL"] = ""  # No test may reach Scryfall.

from arpenteur_site.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
