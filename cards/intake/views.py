"""What the widget asks while it is being filled in. Nothing here writes."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_GET, require_POST

from cards import access, operators, planes, subsets
from cards.intake import access as intake_access
from cards.intake import queries, resolving
from cards.intake.forms import SearchForm, TypedForm
from cards.lists import matching, reading, text, workbook
from cards.lists.lines import MAX_BYTES, Line, Unreadable, tidy
from cards.lists.names import Names
from cards.queries.search import search as find
from cards.queries.search import spells
from rulebook import french
from tables import gestures, waiting
from tables.access import user
from tables.errors import Invalid
from tables.models import Job

_RESULTS = 20
_QUICK_BYTES = 4000  # A deck or two.


def _plane(request: HttpRequest) -> str:
    return planes.canonical(request.GET.get("plane_at_hand") or request.POST.get("plane_at_hand", ""))


@require_GET
def search(request: HttpRequest, table_id: UUID | None = None) -> JsonResponse:
    scope = intake_access.asked_by(request, table_id)
    form = SearchForm(request.GET)
    line, filters = text.parse(tidy(gestures.cleaned(form)["q"])), form.filters()
    if (
        line.problem
        or not line.quantity
        or (operators.parse(line.text).name != line.text and line.verbatim == line.text)
    ):
        line = Line(line.text, name=line.text)
    if key := request.GET.get("among"):
        filters = filters.among(subsets.named(key, user(request), intake_access.seat_at(request, table_id)))
    found = find(scope, line.name, filters, _RESULTS, _plane(request))
    cards = [queries.card(printing) for printing in found]
    guessed = bool(found) and not spells(line.name, found[0].card)
    told = {"name": line.name, "quantity": line.quantity, "cards": cards, "guessed": guessed}
    return JsonResponse({**told, "complaint": operators.complaint(line.text)})


@require_GET
def among(request: HttpRequest, table_id: UUID | None = None) -> JsonResponse:
    offered = subsets.offered(user(request), intake_access.seat_at(request, table_id))
    return JsonResponse({"rows": [(subset.label, subset.key) for subset in offered]})


@require_GET
def editions(request: HttpRequest, table_id: UUID | None = None) -> JsonResponse:
    scope = intake_access.asked_by(request, table_id)
    form = forms.Form(request.GET)
    form.fields["printing"] = forms.UUIDField()
    chosen = access.printing(scope, gestures.cleaned(form)["printing"])
    printings = scope.printings().filter(card=chosen.card_id).order_by("-released", "set_code", "number")
    return JsonResponse({"cards": [queries.edition(printing) for printing in printings]})


@require_POST
def read(request: HttpRequest, table_id: UUID | None = None) -> JsonResponse:
    scope = intake_access.asked_by(request, table_id)
    file = request.FILES.get("file")
    data = file.read(MAX_BYTES + 1) if file else b""
    if len(data) > _QUICK_BYTES or workbook.is_workbook(data):
        waiting.long_work(Job.Kind.LIST)
    try:
        found = reading.read(data, Names(scope))
        matches = matching.match(found, scope, _plane(request))
    except Unreadable as error:
        raise Invalid({"": [str(error)]}) from error
    found.mention(
        "En zéro exemplaire, donc sans suite", [m.line.name for m in matches if not m.line.quantity]
    )
    return JsonResponse(
        {
            "rows": [queries.line(match) for match in matches if match.line.quantity],
            "notes": [french.typeset(note) for note in found.notes],
            "summary": french.typeset(f"Liste lue, {matching.summary(matches)}"),
        }
    )


@require_POST
def typed(request: HttpRequest, table_id: UUID | None = None) -> JsonResponse:
    scope = intake_access.asked_by(request, table_id)
    form = TypedForm(request.POST)
    key = french.fold(gestures.cleaned(form)["name"])
    old = resolving.namesakes(scope, [key]).get(key)
    if old and len(form.details()) > 1 and not resolving.may_complete(scope, old):
        reason = (
            f"« {old.card.name} » a déjà été saisie : cherche-la par son nom, ou nomme celle-ci autrement."
        )
        raise Invalid({"name": [reason]})
    return JsonResponse({"rows": [queries.typed(form.details())]})
