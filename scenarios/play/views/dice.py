from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from campaigns.views.gestures import one_action
from characters.access import own_character
from scenarios.play import access
from scenarios.play.actions import dice
from scenarios.play.forms.dice import AnswerForm, RollForm, TrialForm
from scenarios.play.queries import tests
from scenarios.play.views.parameters import one_field
from tables import gestures


def test(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    form = TrialForm(viewer.campaign)
    initial: dict[str, Any] = {"recipients": request.GET.getlist("pour")} if "pour" in request.GET else {}
    if item := one_field(request.GET, "element", form.fields["item"]):
        initial |= {
            "item": item.pk,
            "label": item.title if item.revealed else "",
            "characteristic": item.characteristic,
            "difficulty": item.die,
            "threshold": item.threshold,
        }
    form.initial = initial
    return viewer.render("scenarios/play/test.html", {"form": form, "item": item})


def odds(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    form = TrialForm(viewer.campaign, request.GET)
    rows = []
    if form.is_valid():
        data = form.cleaned_data
        values = dice.values(data["characters"], data["characteristic"])
        for row in data["characters"]:
            difficulty = data["own_dice"].get(row.pk, data["difficulty"])
            rows.append(tests.odds(row.name, values[row.pk], difficulty, data["threshold"], viewer.rules))
    return viewer.render("scenarios/play/odds.html", {"rows": rows, "form": form})


@require_POST
def answer(request: HttpRequest, attempt_id: UUID) -> HttpResponse:
    viewer, attempt = access.attempt(request, attempt_id)
    data = gestures.cleaned(AnswerForm(request.POST))
    return gestures.done(request, dice.answer(viewer.actor, attempts=[attempt], **data))


@require_POST
def answer_all(request: HttpRequest, trial_id: UUID) -> HttpResponse:
    viewer, trial = access.trial(request, trial_id)
    attempts = list(trial.attempts.order_by("created_at"))
    return gestures.done(request, dice.answer(viewer.actor, attempts=attempts))


def roller(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    return viewer.render("scenarios/play/roller.html", {"form": RollForm(auto_id="roller-%s")})


@require_POST
def roll(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    data = gestures.cleaned(RollForm(request.POST))
    name = "Le MJ" if viewer.is_mj else (own_character(viewer) or viewer.seat).name
    return gestures.done(request, dice.roll(viewer.actor, name=name, **data))


close = one_action(access.trial, dice.close, "trial")
ask = one_action(campaigns.for_mj, dice.ask, "campaign", lambda _, row, data: TrialForm(row, data))
