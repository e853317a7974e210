import os

import django

from arpenteur_site.handler import Handler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arpenteur_site.settings")
django.setup(set_prefix=False)

from tables.live.stream import Streaming  # noqa: E402  (needs the apps loaded)

application = Streaming(Handler())
