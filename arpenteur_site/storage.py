from django.contrib.staticfiles.apps import StaticFilesConfig
from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed, compressed static files, including the imports between our JavaScript modules."""

    support_js_module_import_aggregation = True
    max_post_process_passes = 12  # At worst, one for each link in the longest chain of imports.


class StaticFiles(StaticFilesConfig):
    """Leaves out what we do not use of django-htmx, whose extensions have imports that cannot be hashed."""

    ignore_patterns = [*StaticFilesConfig.ignore_patterns, "django_htmx/ext/*", "htm*-4.*", "htmx-2.js"]
