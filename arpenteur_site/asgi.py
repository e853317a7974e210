import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arpenteur_site.settings")
django_application = get_asgi_application()

from tables.live.stream import Streaming  # noqa: E402  (needs the apps loaded)

application = Streaming(django_application)
