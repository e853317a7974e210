"""Reading a sheet."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters import access
from characters.collection import access as collections
from characters.creation.queries import steps
from characters.creation.views import review
from characters.models import Character
from characters.presets import queries as presets
from characters.queries import figures, knowledge
from characters.sheet import memo
from characters.sheet.queries import inventory, sums
from characters.sheet.queries import sheet as sheet_queries
from tables.live.regions import wants_only

# A player turns these pages with `?volet=`, and the first has no name. The MJ reads them side by side.
_PARTS = ("parcours", "notes", "plus")


@require_safe
def mine(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    if viewer.is_mj:
        return redirect("characters:party", campaign_id)
    character = access.own_character(viewer)
    if character is None:
        former = viewer.campaign.characters.filter(seat=viewer.seat).values("pk", "name")
        offers = presets.for_player(viewer.campaign)
        return viewer.render("characters/sheet/none.html", {"former": former, "offers": offers})
    return _sheet(viewer, character)


@require_safe
def sheet(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _sheet(*access.for_member(request, character_id))


def _sheet(viewer: Viewer, character: Character) -> HttpResponse:
    if character.status == Character.Status.DRAFT and not viewer.is_mj:
        return redirect(steps.current(character).url(character))
    if wants_only(viewer.request, "vitals", "pulse"):
        return viewer.render("characters/sheet/tap_regions.html", {"who": figures.summary(character)})
    asked = viewer.request.GET.get("volet")
    part = asked if asked in _PARTS else ""
    read = sheet_queries.read if part or viewer.is_mj else sheet_queries.front
    context: dict[str, object] = {"sheet": read(viewer, character), "part": part}
    if character.is_draft and viewer.is_mj:
        context |= {"step": steps.current(character), **review.context(viewer, character)}
    return viewer.render("characters/sheet/sheet.html", context)


@require_safe
def working(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_member(request, character_id)
    found = sums.of(viewer, character, request.GET.get("de", "charisma"))
    if found is None:
        raise Http404
    return viewer.render("characters/sheet/sum.html", {"sum": found})


@require_safe
def legality(request: HttpRequest, character_id: UUID) -> HttpResponse:
    """A region that the sheet fetches once it is open, since judging a deck reads all its cards."""
    return collections.for_reader(request, character_id).render("sheet/legality", {})


@require_safe
def known(request: HttpRequest, character_id: UUID) -> HttpResponse:
    """Every subject, or with `?sujet=` the cards behind one."""
    viewer, character = access.for_member(request, character_id)
    if not access.sees_belongings(viewer, character):
        raise Http404
    copies = sheet_queries.visible_copies(viewer, character)
    if "sujet" not in request.GET:
        rows = knowledge.rows_among(copies, character.campaign_id)
        return viewer.render("characters/sheet/knowledge.html", {"rows": rows})
    subject = knowledge.about(request.GET["sujet"], character.campaign_id)
    if subject is None:
        raise Http404
    row, cards = knowledge.details(*subject, copies, [character.pk])[character.pk]
    # A subject that the MJ has defined stays unknown to those with no card on it.
    if row.kind == "subject" and not row.cards and not viewer.is_mj:
        raise Http404
    return viewer.render("characters/sheet/subject.html", {"row": row, "cards": cards})


@require_safe
def printed(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_member(request, character_id)
    context: dict[str, object] = {"sheet": sheet_queries.read(viewer, character, for_player=True)}
    if access.sees_belongings(viewer, character):
        copies = sheet_queries.visible_copies(viewer, character)
        context["memo"] = memo.under(viewer.rules)
        context["sections"] = inventory.sections(character, copies)
        context["rows"] = knowledge.rows_among(copies, character.campaign_id)
    return viewer.render("characters/print/sheet.html", context)
