"""Starting a fight, or answering a challenge."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters import access as characters
from rulebook import combat
from rulebook.combat import Kind
from scenarios.combat import access
from scenarios.combat.actions import challenges
from scenarios.combat.actions import start as start_actions
from scenarios.combat.forms import BETWEEN_PLAYERS, AdjustForm, ChallengeForm, NewFightForm, PursuitForm
from scenarios.combat.models import Fight
from scenarios.combat.queries import fights
from scenarios.play.forms.fields import RowField
from scenarios.play.queries import presence, wounds
from scenarios.play.views.parameters import one_field
from scenarios.prep import access as prep
from tables import gestures
from tables.errors import Refusal
from tables.models import Entry


def _to_fight(request: HttpRequest, entry: Entry | None) -> HttpResponse:
    return gestures.done(
        request, entry, go=reverse("combat:fight", args=[entry.data["fight"]]) if entry else ""
    )


@require_POST
def start(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, item = prep.item(request, item_id)
    if running := item.fights.filter(stage=Fight.Stage.RUNNING).first():
        return gestures.done(request, go=reverse("combat:fight", args=[running.pk]))
    return _to_fight(request, start_actions.start(viewer.actor, item=item))


@gestures.page_and_form
def new(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    return _improvise(request, viewer) if viewer.is_mj else _challenge(request, viewer)


def _improvise(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    if request.method != "POST":
        pursuit = {"kind": Kind.EXTRAPLANAR.value, "enemy_life": combat.PURSUIT_LIFE}
        pursued = request.GET.get("poursuivre", "")[:120]
        initial = {
            "title": pursued,
            "adversary": request.GET.get("adversary"),
            **(pursuit if pursued else {}),
        }
        context = {
            "form": NewFightForm(campaign, None, **initial),
            "pursued": pursued,
            "wounds": wounds.pending(campaign),
            "planes": combat.PURSUIT_PLANES,
            "least_life": combat.PURSUIT_LIFE,
        }
        return viewer.render("scenarios/combat/new.html", context)
    data = gestures.cleaned(NewFightForm(campaign, request.POST))
    if data["kind"] not in (Kind.DUEL, BETWEEN_PLAYERS):
        return _to_fight(request, start_actions.improvise(viewer.actor, campaign=campaign, **data))
    kind = Kind.DUEL if data["kind"] == Kind.DUEL else Kind.FRIENDLY
    entry = challenges.challenge(
        viewer.actor, campaign=campaign, characters=data["characters"], kind=kind, stake=data["consequence"]
    )
    return _to_fight(request, entry)


def _challenge(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    here = presence.here(viewer.campaign, presence.members(viewer.campaign))
    own = next((character for character in reversed(here) if character.seat_id == viewer.seat.pk), None)
    rivals = [character for character in here if character != own]
    if request.method != "POST":
        return viewer.render(
            "scenarios/combat/challenge.html", {"form": own and rivals and ChallengeForm(rivals)}
        )
    if own is None:
        raise Refusal("Il te faut un personnage présent pour lancer un défi.")
    data = gestures.cleaned(ChallengeForm(rivals, request.POST))
    entry = challenges.challenge(
        viewer.actor,
        campaign=viewer.campaign,
        characters=[character for character in here if character in (own, *data["rivals"])],
        kind=data["kind"],
        challenger=own,
        stake=data["stake" if data["kind"] == Kind.DUEL else "consequence"],
    )
    return _to_fight(request, entry)


@gestures.page_and_form
def pursue(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_mj(request, fight_id)
    if request.method != "POST":
        context = {"form": PursuitForm(fight), "planar": fights.planar_deck(fight)}
        return viewer.render("scenarios/combat/pursue.html", {**context, "planes": combat.PURSUIT_PLANES})
    data = gestures.cleaned(PursuitForm(fight, request.POST))
    return _to_fight(request, start_actions.pursue(viewer.actor, fight=fight, **data))


@gestures.page_and_form
def adjust(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_mj(request, fight_id)
    if request.method != "POST":
        return viewer.render("scenarios/combat/adjust.html", {"form": AdjustForm(fight)})
    data = gestures.cleaned(AdjustForm(fight, request.POST))
    return gestures.done(request, start_actions.adjust(viewer.actor, fight=fight, **data))


@require_POST
def arrive(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_mj(request, fight_id)
    character = one_field(request.POST, "character", RowField(list(characters.party(viewer))))
    return gestures.done(request, start_actions.arrive(viewer.actor, fight=fight, character=character))
