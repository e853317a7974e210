import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arpenteur_site.settings")
django.setup(set_prefix=False)

from arpenteur_site.handler import Handler  # noqa: E402  (both need the apps loaded)
from tables.live.stream import Streaming  # noqa: E402

application = Streaming(Handler())
