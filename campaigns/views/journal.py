from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse

from campaigns import access
from tables import gestures
from tables.journal import history

PAGE = 40
# Each with its label, and a pattern for the kinds of its actions.
_KINDS = {
    "histoire": (
        "Histoire",
        r"^(world\.|play\.(reveal|hide|improvise|complete|start|pause|whisper|npc_card)|ending\.close)",
    ),
    "pv": ("PV et états", r"^(characters\.life|play\.(life|damage|condition|cure|ongoing)|combat\.life)"),
    "or": ("Or et boutiques", r"^(shops\.|play\.(gold|reward)|trade\.)"),
    "cartes": (
        "Cartes",
        r"^(collection\.|trade\.|play\.(cards|cast|settle)|combat\.(loot|losses|cede)|ending\.deliver)",
    ),
    "des": ("Dés et tests", r"^play\.(test|ask|roll|damage)"),
    "combats": ("Combats", r"^combat\."),
    "intermede": ("Intermède", r"^ending\."),
}


class _Query(forms.Form):
    avant = forms.UUIDField(required=False)
    sujet = forms.UUIDField(required=False)
    sorte = forms.ChoiceField(required=False, choices=[(key, label) for key, (label, _) in _KINDS.items()])


def journal(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.member(request, campaign_id)
    query = gestures.cleaned(_Query(request.GET))
    items = history.recent(
        viewer.seat,
        limit=PAGE + 1,
        before=query["avant"],
        about=query["sujet"],
        kinds=_KINDS[query["sorte"]][1] if query["sorte"] else "",
    )
    in_play = viewer.campaign.characters.exclude(status__in=["draft", "submitted"])
    filters = {
        "characters": in_play.values_list("pk", "name"),
        "kinds": [(key, label) for key, (label, _) in _KINDS.items()],
    }
    older = items[PAGE - 1].id if len(items) > PAGE else None
    return viewer.render(
        "campaigns/journal.html", {"items": items[:PAGE], "older": older, **query, **filters}
    )
