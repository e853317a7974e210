"""The Règles maison and Réglages tabs."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, actions
from campaigns.forms import campaign as campaign_forms
from campaigns.forms.house_rules import HouseRulesForm
from rulebook.house import DEFAULT, HouseRules
from tables import gestures, prose
from tables.audience import EVERYONE
from tables.joining.actions import seats


@gestures.page_and_form
def house_rules(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    if request.method != "POST":
        return viewer.render("campaigns/settings/house.html", {"form": HouseRulesForm(rules=viewer.rules)})
    reset = "reset" in request.POST
    rules = DEFAULT if reset else HouseRules(**gestures.cleaned(HouseRulesForm(request.POST)))
    entry = actions.set_house_rules(viewer.actor, campaign=viewer.campaign, rules=rules)
    message = "" if entry else "Aucune règle n’a changé."
    return gestures.done(request, entry, message=message, go=request.path if reset else "")


@require_safe
def details(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    context = {
        "name_form": campaign_forms.NameForm(initial={"name": viewer.campaign.name}),
        "plane_form": campaign_forms.PlaneForm(),
        "deletion_form": campaign_forms.deletion_form(viewer.campaign),
    }
    return viewer.render("campaigns/settings/details.html", context)


@require_POST
def rename(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = access.mj(request, campaign_id).campaign
    actions.rename(campaign, **gestures.cleaned(campaign_forms.NameForm(request.POST)))
    return gestures.done(request, message="Nom enregistré.")


@require_POST
def write(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = access.mj(request, campaign_id).campaign
    return prose.save(request, campaign, ["pitch"], table_id=campaign_id, topics=["campaign"], to=EVERYONE)


@require_POST
def add_plane(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = access.mj(request, campaign_id).campaign
    actions.add_plane(campaign, **gestures.cleaned(campaign_forms.PlaneForm(request.POST)))
    return gestures.done(request)


@require_POST
def remove_plane(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    actions.remove_plane(access.mj(request, campaign_id).campaign, plane=request.POST.get("plane", ""))
    return gestures.done(request)


@require_POST
def delete(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = access.first_mj(request, campaign_id).campaign
    gestures.cleaned(campaign_forms.deletion_form(campaign, request.POST))
    seats.delete_table(campaign.table_id)
    return gestures.done(request, message=f"La campagne « {campaign.name} » est supprimée.", go="/")
