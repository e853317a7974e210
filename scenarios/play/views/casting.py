from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_POST

from campaigns.access import Viewer
from characters import access as characters
from characters.actions import holdings
from characters.models import Copy
from characters.queries import impact
from rulebook import mana
from scenarios.play import access
from scenarios.play.actions import casting
from scenarios.play.forms.casting import CastForm
from scenarios.play.queries import hand, presence
from tables import gestures

SHELVES = {
    "barda": ("Dans le barda", "Sans mana, et la carte reste à toi."),
    "playable": ("Jouables", ""),
    "unskilled": ("Hors compétences", "Seulement comme petit objet, transplanement ou destin."),
    "blocked": ("Injouables", ""),
}
MOST_SHOWN = 60  # On each shelf; the search finds the others.


def choose(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_owner(request, character_id)
    search = request.GET.get("q", "")
    shelves = hand.Hand(character).shelves(search)
    context = {
        "who": character,
        "search": search,
        "hindrance": presence.out_of_play(character),
        "shelves": [
            (name, *SHELVES[name], _foremost(piles), len(piles)) for name, piles in shelves.items() if piles
        ],
    }
    return viewer.render("scenarios/play/hand.html", context)


def _foremost(piles: list[hand.Pile]) -> list[hand.Pile]:
    """When a shelf is too long to read, the deck comes before the réserve."""
    if len(piles) <= MOST_SHOWN:
        return piles
    return sorted(piles, key=lambda pile: pile.where != "deck")[:MOST_SHOWN]


def _form(viewer: Viewer, copy: Copy, data: QueryDict | None = None) -> CastForm:
    return CastForm(hand.Hand(copy.holder), copy, data, is_mj=viewer.is_mj)


def _bill(
    viewer: Viewer, form: CastForm, sources: list[Copy] | None, x: int = 0, half: int = 0
) -> dict[str, Any]:
    """What playing with these sources would cost."""
    copy, chosen = form.copy, sources or []
    cost, used = hand.costs(copy.printing.card)[half], [copy, *chosen]
    paying = [hand.source_of(source, indirect=viewer.is_mj) for source in chosen]
    return {
        "copy": copy,
        "piles": [
            (pile, sum(each in chosen for each in pile.copies), range(len(pile.copies) + 1))
            for pile in form.piles
        ],
        "paid": form.free or mana.pays(cost, paying, x),
        "affordable": sources is not None,
        "wasteful": mana.wasteful(cost, paying, x),
        "lost": holdings.describe(hand.lost(used)),
        "consumed": holdings.describe(hand.consumed(used)),
        "kept": holdings.describe(set(used) - {*hand.lost(used), *hand.consumed(used)}),
        "borrowed": holdings.describe(each for each in hand.lost(used) if each.lender_id),
        "impact": impact.of_losing(copy.holder, hand.lost(used), viewer.rules, to_mj=viewer.is_mj),
    }


def prepare(request: HttpRequest, copy_id: UUID) -> HttpResponse:
    viewer, copy = characters.copy(request, copy_id)
    form = _form(viewer, copy)
    bill = _bill(viewer, form, [] if form.free else form.hand.propose(copy))
    obstacle = presence.out_of_play(copy.holder) or form.hand.obstacle(copy)
    return viewer.render("scenarios/play/cast.html", {**bill, "form": form, "obstacle": obstacle})


def payment(request: HttpRequest, copy_id: UUID) -> HttpResponse:
    """The sources proposed for a new cost, or only the verdict on those that the player chose."""
    viewer, copy = characters.copy(request, copy_id)
    data = request.GET.copy()
    if "cout" in data:  # The cost has changed, so the sources chosen for the former one are dropped.
        data.pop("manual", None)
    form = _form(viewer, copy, data)
    form.is_valid()  # A field that is still empty or wrong counts for nothing.
    x, half = (form.cleaned_data.get(name) or 0 for name in ("x", "half"))
    bill = _bill(viewer, form, form.sources(), x, half)
    return viewer.render(
        f"scenarios/play/cast.html#{'verdict' if form.cleaned_data['manual'] else 'payment'}", bill
    )


@require_POST
def cast(request: HttpRequest, copy_id: UUID) -> HttpResponse:
    viewer, copy = characters.copy(request, copy_id)
    form = _form(viewer, copy, request.POST)
    gestures.cleaned(form)
    sources = form.sources() or []
    entry = casting.cast(viewer.actor, character=copy.holder, copy=copy, sources=sources, **form.arguments())
    return gestures.done(request, entry)


@require_POST
def settle(request: HttpRequest, played_card_id: UUID) -> HttpResponse:
    viewer, played = access.played_card(request, played_card_id)
    countered = request.POST.get("countered") == "1"
    return gestures.done(request, casting.settle(viewer.actor, played=played, countered=countered))
