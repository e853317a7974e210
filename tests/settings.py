import os

os.environ.setdefault("ARPENTEUR_SECRET_KEY", "for-tests-only")

from arpenteur_site.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
