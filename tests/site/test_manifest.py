import re

from django.contrib.staticfiles import finders
from django.urls import reverse
from PIL import Image


def size_of(address):
    with Image.open(finders.find(address.removeprefix("/static/"))) as picture:
        return "{}x{}".format(*picture.size)


def test_a_page_leads_to_a_manifest_and_icons_of_the_sizes_announced(client):
    page = client.get(reverse("rules")).text
    response = client.get(re.search(r'rel="manifest" href="(.*?)"', page)[1])
    manifest = response.json()
    assert response["Content-Type"] == "application/manifest+json"
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert all(size_of(icon["src"]) == icon["sizes"] for icon in manifest["icons"])
    assert size_of(re.search(r'rel="apple-touch-icon" href="(.*?)"', page)[1]) == "180x180"
