from django.urls import reverse

from campaigns.access import Viewer
from campaigns.story import Target
from rulebook import french
from shops import access


def targets(viewer: Viewer, keys: set[str]) -> dict[str, Target]:
    rows = list(access.known_shops(viewer).values_list("pk", "name", "former_keys"))
    found = {key: pk for pk, _, former in rows for key in former} | {
        french.fold(name): pk for pk, name, _ in rows
    }
    return {key: Target(reverse("shops:shop", args=[found[key]]), False) for key in keys & found.keys()}
