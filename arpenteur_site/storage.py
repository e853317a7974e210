import posixpath
import re
from typing import Any

from django.contrib.staticfiles.apps import StaticFilesConfig
from django.core.files.base import ContentFile
from servestatic.storage import CompressedManifestStaticFilesStorage

_COMMON = "css/core/all.css"


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed, compressed static files, including the imports between our JavaScript modules."""

    support_js_module_import_aggregation = True
    max_post_process_passes = 12  # At worst, one for each link in the longest chain of imports.

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        """The common stylesheets become one file: on a slow phone, each one more delays every page."""

        def text(name: str) -> str:
            storage, path = paths[posixpath.normpath(posixpath.join(posixpath.dirname(_COMMON), name))]
            with storage.open(path) as file:
                return str(file.read().decode())

        if not options.get("dry_run"):
            whole = re.sub(r'@import "(.+)";', lambda found: text(found[1]), text("all.css"))
            self.delete(_COMMON)
            self.save(_COMMON, ContentFile(whole.encode()))
        return super().post_process({**paths, _COMMON: (self, _COMMON)}, **options)


class StaticFiles(StaticFilesConfig):
    """Leaves out what we do not use of django-htmx, whose extensions have imports that cannot be hashed."""

    ignore_patterns = [*StaticFilesConfig.ignore_patterns, "django_htmx/ext/*", "htm*-4.*", "htmx-2.js"]
