"""One character's place at the table: KO, leaving, and whispers."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.access import only_mj
from characters import access as characters
from characters.queries import knowledge, skills
from rulebook import carrying
from scenarios.play import access
from scenarios.play.actions import gifts, presence, scenario
from scenarios.play.forms.fields import RowField
from scenarios.play.queries import party as party_queries
from scenarios.play.queries import presence as presence_queries
from scenarios.play.views.gifts import GIFTS
from scenarios.play.views.parameters import one_field
from tables import gestures


def member(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    party = presence_queries.members(viewer.campaign)
    found = next((each for each in party if each.character == character), None)
    if found is None:
        raise Http404
    carriers = [
        (other, carrying.can_carry(other.weight, character.weight))
        for other in presence_queries.here(viewer.campaign, party)
        if other.life
    ]
    [dossier] = party_queries.dossiers([found], viewer.seat, viewer.rules)
    context = {"member": found, "who": character, "dossier": dossier, "carriers": carriers, "gifts": GIFTS}
    context["skills"] = skills.of(character)
    context["knowledge"] = [row for row in knowledge.rows(character) if row.level]
    return viewer.render("scenarios/play/member.html", context)


@require_POST
def cure(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    ailment = one_field(request.POST, "condition", RowField(list(character.conditions.all())))
    return gestures.done(request, gifts.cure(viewer.actor, ailment=ailment))


@require_POST
def carry(request: HttpRequest, participant_id: UUID) -> HttpResponse:
    viewer, participant = access.participant(request, participant_id)
    own = [row for row in characters.party(viewer) if characters.runs(viewer, row)]
    carrier = one_field(request.POST, "carrier", RowField(own))
    return gestures.done(request, presence.pick_up(viewer.actor, participant=participant, carrier=carrier))


@require_POST
def abandon(request: HttpRequest, participant_id: UUID) -> HttpResponse:
    """For the MJ, or for the carrier who puts their load down."""
    viewer, participant = access.participant(request, participant_id)
    if not viewer.is_mj and not (participant.carried_by and characters.runs(viewer, participant.carried_by)):
        raise Http404
    return gestures.done(request, presence.leave_behind(viewer.actor, participant=participant))


@require_POST
def planeswalk(request: HttpRequest, participant_id: UUID) -> HttpResponse:
    viewer, participant = access.participant(request, participant_id)
    if not characters.runs(viewer, participant.character):
        raise Http404
    return gestures.done(request, presence.leave(viewer.actor, participant=participant))


@require_POST
def bring_back(request: HttpRequest, participant_id: UUID) -> HttpResponse:
    viewer, participant = only_mj(*access.participant(request, participant_id))
    return gestures.done(request, scenario.bring_back(viewer.actor, participant=participant))
