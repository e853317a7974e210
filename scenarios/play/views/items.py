from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from scenarios.play.actions import items, rewards
from scenarios.play.forms.gifts import RewardForm
from scenarios.play.forms.items import RevealForm
from scenarios.play.queries import items as item_queries
from scenarios.play.queries import rewards as reward_queries
from scenarios.play.queries import wounds
from scenarios.play.views.parameters import one_field
from scenarios.prep import access as prep
from scenarios.prep.models import Item, Scenario
from tables import gestures
from tables.errors import Refusal
from tables.journal.acting import GONE
from world.queries import editing


def _item(request: HttpRequest, scenario: Scenario) -> Item:
    """Each row of a list posts its item to one address."""
    found = scenario.items.filter(pk=one_field(request.POST, "item", forms.UUIDField())).first()
    if found is None:
        raise Refusal(GONE)
    return found


@require_POST
def reveal(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = prep.scenario(request, scenario_id)
    item = _item(request, scenario)
    characters = gestures.cleaned(RevealForm(viewer.campaign, item, request.POST))["characters"]
    return gestures.done(request, items.reveal(viewer.actor, item=item, characters=characters))


@require_POST
def complete(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, item = prep.item(request, item_id)
    done = request.POST.get("done") != "0"
    return gestures.done(request, items.complete(viewer.actor, item=item, done=done))


def detail(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, item = prep.item(request, item_id)
    reward_cards = sum(row.quantity for row in reward_queries.cards_of(item))
    held = editing.cards(item.subject) if item.subject else []
    cards = item.cards.exclude(role__in=["deck", "planar"]).exclude(
        printing__in=[card.printing_id for card in held]
    )
    context = {
        "item": item,
        "audience": RevealForm(viewer.campaign, item),
        "entry": item.subject,
        "entry_cards": held,
        "cue": item_queries.cue(item, reward_cards, wounds.by_fight(viewer.campaign)),
        "cards": cards.select_related("printing__card").order_by("role"),
    }
    return viewer.render("scenarios/play/item.html", context)


def reward(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, item = prep.item(request, item_id)
    form = RewardForm(viewer.campaign, item=item)
    summary = reward_queries.summary(item, sum(row.quantity for row in form.cards))
    return viewer.render("scenarios/play/reward.html", {"item": item, "form": form, "summary": summary})


hide = one_action(prep.item, items.hide, "item")
pay = one_action(
    prep.item, rewards.reward, "item", lambda viewer, row, data: RewardForm(viewer.campaign, data, item=row)
)
