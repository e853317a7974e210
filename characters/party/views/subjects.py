"""The MJ's own subjects of knowledge, and the party compared on any subject."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access as campaigns
from characters import access
from characters.models import Copy
from characters.party.actions import count_card, define, remove
from characters.party.forms import SubjectForm
from characters.queries import figures, knowledge
from tables import gestures


@require_safe
def compare(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    party = list(access.party(viewer))
    copies = Copy.objects.filter(holder__in=party)
    subjects = {knowledge.subject_row(each).key: each for each in viewer.campaign.subjects.all()}
    held = [row for row in knowledge.rows_among(copies, campaign_id) if row.kind != "subject"]
    options = [*map(knowledge.subject_row, subjects.values()), *held]
    key = request.GET.get("sujet") or (options[0].key if options else "")
    context: dict[str, Any] = {"options": options, "key": key, "subject": subjects.get(key), "ranking": []}
    if found := knowledge.about(key, campaign_id):
        details = knowledge.details(*found, copies, [character.pk for character in party])
        ranking = [(figures.summary(character), *details[character.pk]) for character in party]
        context["ranking"] = sorted(ranking, key=lambda line: -line[1].cards)
    return viewer.render("characters/party/knowledge.html", context)


def edit(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Add a subject, or change the one that `?ligne=` names."""
    viewer = campaigns.mj(request, campaign_id)
    campaign, posted = viewer.campaign, request.POST
    subject = access.row(campaign.subjects.all(), request.GET["ligne"]) if "ligne" in request.GET else None
    if request.method != "POST":
        context = {"form": SubjectForm(None, campaign, subject), "removable": bool(subject)}
        return viewer.render("characters/sheet/form.html", {"heading": "Sujet de connaissance", **context})
    page = reverse("characters:compare", args=[campaign_id])
    if subject and "remove" in posted:
        return gestures.done(request, remove(viewer.actor, subject=subject), go=page)
    if subject and (name := posted.get("exclude") or posted.get("include")):
        entry = count_card(viewer.actor, subject=subject, name=name[:200], counts="include" in posted)
        return gestures.done(request, entry)
    fields = gestures.cleaned(SubjectForm(posted, campaign, subject))
    entry = define(viewer.actor, campaign=campaign, subject=subject, fields=fields)
    assert entry
    query = urlencode({"sujet": f"subject:{entry.data['subject']}"})
    return gestures.done(request, entry, go=f"{page}?{query}")
