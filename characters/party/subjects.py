"""The MJ's own subjects of knowledge, and the party compared on any subject."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access as campaigns
from campaigns.models import Campaign
from characters import access, choices, figures, knowledge
from characters.models import Copy, Subject
from rulebook import french
from tables import gestures
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action


class SubjectForm(forms.Form):
    name = forms.CharField(label="Sujet", max_length=60)
    broad = forms.TypedChoiceField(
        label="Étendue",
        choices=[("False", "Précis (expert à 7 cartes)"), ("True", "Large (expert à 21)")],
        coerce=lambda value: value == "True",
        initial="False",
        widget=forms.RadioSelect,
    )
    words = choices.long_text(
        "Mots à chercher",
        required=False,
        rows=2,
        help_text="Des débuts de mots ou des noms de cartes, séparés par des virgules : poison, venin, toxi. "
        "Ils sont cherchés dans le nom, le type et le texte.",
    )

    def __init__(self, data: Any, campaign: Campaign, subject: Subject | None) -> None:
        initial = {**vars(subject), "words": ", ".join(subject.words)} if subject else None
        super().__init__(data, initial=initial, auto_id="subject-%s")
        self.fields["plane"] = choices.PlaneField(campaign, "Seulement les cartes du plan", required=False)

    def clean_words(self) -> list[str]:
        words = [word for word in choices.split(self.cleaned_data["words"]) if french.fold(word)]
        if not words and not self.data.get("plane", "").strip():
            raise forms.ValidationError("Écris au moins un mot, ou choisis un plan.")
        return words


@action("characters.subject")
def define(rec: Recorder, *, campaign: Campaign, subject: Subject | None, fields: Mapping[str, Any]) -> None:
    """Notes the subject's id as `subject`."""
    if subject is None:
        subject = rec.create(Subject(campaign=campaign, **fields))
    else:
        rec.set(subject, **fields)
    rec.note(subject=subject.pk)
    _tell(rec, f"Le sujet « {subject.name} » est enregistré.")


@action("characters.subject_card")
def count_card(rec: Recorder, *, subject: Subject, name: str, counts: bool) -> None:
    others = [each for each in subject.excluded if each != name]
    if rec.set(subject, excluded=others if counts else [*others, name]):
        _tell(rec, f"{name} {'compte de nouveau' if counts else 'ne compte plus'} pour « {subject.name} ».")


@action("characters.subject_removed")
def remove(rec: Recorder, *, subject: Subject) -> None:
    rec.retire(subject)
    _tell(rec, f"Le sujet « {subject.name} » est retiré.")


def _tell(rec: Recorder, text: str) -> None:
    rec.say(text, to=MJ_ONLY)
    rec.signal("subjects", to=EVERYONE)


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
