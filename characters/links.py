from django.urls import reverse

from campaigns.access import Viewer
from campaigns.story import Target
from characters import access
from rulebook import french
from tables.models import Change


def targets(viewer: Viewer, keys: set[str]) -> dict[str, Target]:
    """A character also answers to the names that the journal says they bore."""
    names = dict(access.known(viewer).values_list("pk", "name"))
    renamings = Change.objects.filter(subject__in=names, field="name", op=Change.Op.SET)
    borne = {
        french.fold(str(name)): pk
        for pk, name in [*renamings.values_list("subject", "before"), *names.items()]
    }
    return {key: Target(reverse("characters:sheet", args=[borne[key]]), False) for key in keys & borne.keys()}
