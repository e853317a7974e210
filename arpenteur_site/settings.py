"""Django settings. Everything that varies between installations comes from the environment."""

import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from arpenteur_site.launcher import folders

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DEBUG = bool(os.environ.get("ARPENTEUR_DEV"))  # Set by the launcher, from `--dev` alone.
SECRET_KEY = os.environ.get("ARPENTEUR_SECRET_KEY") or secrets.token_urlsafe(50)

DATA_DIR = folders.data_dir()
OWN_DATABASE = (DATA_DIR / "postgres").is_dir()

# The address that people type when the site is hosted. Empty on a laptop.
PUBLIC_URL = os.environ.get("ARPENTEUR_URL", "").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (_public.scheme not in ("http", "https") or not _public.hostname or _public.path):
    raise ImproperlyConfigured(
        "ARPENTEUR_URL doit avoir la forme https://arpenteur.example.org, sans chemin."
    )
# A laptop's address changes from one evening to the next, so any name is accepted by default.
ALLOWED_HOSTS = (
    (os.environ.get("ARPENTEUR_ALLOWED_HOSTS") or _public.hostname or "*").replace(",", " ").split()
)
# Set by the launcher when it listens to this machine alone, whose network addresses then lead nowhere.
LOOPBACK_ONLY = bool(os.environ.get("ARPENTEUR_LOOPBACK_ONLY"))
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    # Under the year that browsers' preload lists ask for, so a club can still change its mind.
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.postgres",
    "arpenteur_site.storage.StaticFiles",
    "django_htmx",
    "template_partials",
    "tables",
    "cards",
    "campaigns",
    "voleur",
    "world",
    "characters",
    "shops",
    "scenarios.prep",
    "scenarios.play",
    "scenarios.combat",
    "scenarios.ending",
    "arpenteur_site",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tables.accounts.sessions.SlidingSessionMiddleware",
    "tables.middleware.PolicyMiddleware",
]

ROOT_URLCONF = "arpenteur_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "tables.context.page",
            ],
            "builtins": [
                "template_partials.templatetags.partials",
                "django.templatetags.static",
                "tables.templatetags.remembering",
                "tables.templatetags.ui",
                "campaigns.templatetags.story",
                "cards.templatetags.cards",
                "cards.intake.tags",
                "arpenteur_site.templatetags.shell",
                "arpenteur_site.reference.tags",
            ],
            "libraries": {"reference_markup": "arpenteur_site.reference.markup"},
        },
    }
]

# Python runs one thread at a time: more would only add connections, and lengthen the slowest answers.
REQUEST_THREADS = 4
DATABASES = {"default": dj_database_url.config(default="postgresql:///arpenteur")}
# The pool doubles its wait after each failed attempt: giving up early lets the next request try at once.
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
    "min_size": 2,
    "max_size": REQUEST_THREADS + 2,
    "timeout": 20,
    "reconnect_timeout": 4,
}
# For `tables.prepared` alone: the ORM's other queries are bound in the client, and never prepared.
DATABASES["default"]["OPTIONS"]["prepare_threshold"] = 1
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "tables.User"
CSRF_FAILURE_VIEW = "tables.views.errors.csrf_failure"
LOGIN_URL = "/connexion/"
# The longest life browsers grant a cookie: a player without a password has nothing else.
SESSION_COOKIE_AGE = 400 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
# The MJ's tagging grid posts one field per card.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024 * 1024

# Scryfall's list of bulk files. When empty, the catalogue can only come from a file.
CATALOGUE_URL = os.environ.get("ARPENTEUR_CATALOGUE_URL", "https://api.scryfall.com/bulk-data")

LANGUAGE_CODE = "fr"
TIME_ZONE = os.environ.get("ARPENTEUR_TIME_ZONE") or "Europe/Paris"
USE_TZ = True

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATIC_ROOT = os.environ.get("ARPENTEUR_STATIC_ROOT")
# Without a collected folder, files are served from their sources, unhashed.
SERVESTATIC_USE_FINDERS = not STATIC_ROOT
# Browsers ask for neither over plain HTTP, and Brotli adds seconds to a first start.
SERVESTATIC_USE_BROTLI = SERVESTATIC_USE_ZSTD = False
if STATIC_ROOT:
    STORAGES = {
        "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
        "staticfiles": {"BACKEND": "arpenteur_site.storage.HashedStorage"},
    }

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"psycopg.pool": {"level": "ERROR"}, "django.request": {"level": "ERROR"}},
}
