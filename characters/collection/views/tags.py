from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from characters import access as characters
from characters.collection import access
from characters.collection.actions import tags
from characters.collection.forms import BulkTagForm, Filters, RowTagForm, Selection
from characters.collection.queries import cards, stacks
from rulebook import bonuses
from rulebook.terms import Characteristic, Loyalty
from tables import gestures
from tables.errors import Invalid


def grid(request: HttpRequest, character_id: UUID) -> HttpResponse:
    collection = access.for_mj(request, character_id)
    campaign, copies = collection.viewer.campaign, collection.copies
    filters = Filters(request.GET, copies)
    shown = filters.narrow(copies)
    since = request.GET.get("revoir", "")
    since = since if since.isdecimal() and len(since) < 10 else ""
    if since:
        shown = cards.under_review(shown, campaign, int(since))
    found, page = stacks.page(shown, request.GET.get("page"), also=["reviewed"])
    context = {
        "tab": "tags",
        "filters": filters,
        "rows": [
            (stack, bonuses.may_carry_characteristic(stack.copy.printing.card.types)) for stack in found
        ],
        "page": page,
        "since": since,
        "now": cards.last_entry(campaign),
        "tally": cards.tally(copies),
        "unreviewed": ",".join(map(str, shown.filter(reviewed=False).values_list("pk", flat=True))),
        "characteristics": Characteristic.choices(),
        "loyalties": Loyalty.choices(),
        "planes": cards.known_planes(campaign, *cards.planes_of(copies)),
        "allies": list(cards.allies(copies)),
    }
    return collection.render("collection/tags", context)


@require_POST
def tag_many(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    form = BulkTagForm(request.POST)
    data = gestures.cleaned(form)
    copies = characters.copies(character, data["copies"])
    if not data["tag"].startswith("ally:"):
        return gestures.done(
            request,
            tags.tag(viewer.actor, character=character, copies=copies, tags=form.tags(viewer.campaign)),
        )
    ally = cards.allies(character.copies.all()).filter(pk=data["ally"]).first()
    if ally is None:
        raise Invalid({"ally": ["Choisis une créature du barda."]})
    in_skill = data["tag"] == "ally:1"
    entry = tags.tag_for_ally(viewer.actor, character=character, copies=copies, ally=ally, in_skill=in_skill)
    return gestures.done(request, entry)


@require_POST
def tag_row(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    form = RowTagForm(request.POST)
    copies = characters.copies(character, gestures.cleaned(form)["copies"])
    return gestures.done(
        request, tags.tag(viewer.actor, character=character, copies=copies, tags=form.tags())
    )


@require_POST
def validate(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    copies = characters.copies(character, gestures.cleaned(Selection(request.POST))["copies"])
    return gestures.done(request, tags.review(viewer.actor, character=character, copies=copies))
