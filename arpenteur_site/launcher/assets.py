import hashlib
import os
import shutil
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command


def collect() -> None:
    """Hash and compress the static files into `STATIC_ROOT`, unless they are there already."""
    digest = hashlib.sha256()
    sources = {name: storage.path(name) for finder in get_finders() for name, storage in finder.list([])}
    for name, path in sorted(sources.items()):
        digest.update(os.fsencode(name) + Path(path).read_bytes())
    root = Path(str(settings.STATIC_ROOT))
    stamp = root / "sources.sha256"
    if stamp.exists():
        if stamp.read_text() == digest.hexdigest():
            return
        # The stamp shows that this folder is ours to empty.
        shutil.rmtree(root, ignore_errors=True)
    call_command("collectstatic", interactive=False, verbosity=0)
    stamp.write_text(digest.hexdigest())
