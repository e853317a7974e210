from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns import access as campaigns
from characters.collection.actions import tags
from characters.collection.queries import cards, linking, stacks
from characters.queries import figures
from tables import gestures

_PREVIEWED = 5


def review(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    holders = cards.holders(viewer.campaign)
    statuses = figures.deck_statuses([holder.character for holder in holders], viewer.rules)
    waiting = stacks.by_holder(cards.unreviewed(viewer.campaign), _PREVIEWED)
    context = {
        "holders": [(h, statuses[h.character.pk], waiting.get(h.character.pk, [])) for h in holders],
        "unreviewed": sum(holder.unreviewed for holder in holders),
        "typed": len(linking.typed_in_use(viewer.campaign)) if viewer.seat.is_first_mj else 0,
        "now": cards.last_entry(viewer.campaign),
    }
    return viewer.render("characters/collection/review.html", context)


@gestures.page_and_form
def link(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.first_mj(request, campaign_id)  # Linking rewrites their box too.
    typed = linking.typed_in_use(viewer.campaign)
    if request.method != "POST":
        rows, page = linking.proposals(typed, request.GET.get("page"))
        context = {
            "rows": [row for row in rows if row.candidates],
            "unmatched": [row.typed.card.name for row in rows if not row.candidates],
            "page": page,
        }
        return viewer.render("characters/collection/link.html", context)
    targets = linking.chosen(request.POST, typed)
    copies = list(cards.typed_copies(viewer.campaign).filter(printing__card__in=targets))
    return gestures.done(request, tags.link(viewer.actor, copies=copies, targets=targets))
