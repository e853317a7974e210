"""Ways into a game: opening it, its code, its link."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from rulebook.voleur.identities import IDENTITIES
from tables import access, gestures, throttling
from tables.errors import Invalid
from tables.joining.views import join as join_views
from tables.joining.views.claims import dead_link
from tables.models import User
from voleur import forms
from voleur.access import games_of
from voleur.actions import lobby
from voleur.models import Game
from voleur.queries.state import State

_GAMES_LISTED = 30


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    context = {
        "games": games_of(request.user)[:_GAMES_LISTED] if isinstance(request.user, User) else [],
        "form": forms.CodeForm(),
        "basics": IDENTITIES[:5],
    }
    return render(request, "voleur/home.html", context)


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "voleur/guide.html")


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    game = lobby.open_game(host=access.user(request), game_id=gestures.new_id(request))
    return gestures.done(request, go=reverse("voleur:game", args=[game.pk]))


@require_POST
def find(request: HttpRequest) -> HttpResponse:
    code = gestures.cleaned(forms.CodeForm(request.POST))["code"]
    with throttling.guess(throttling.codes(request)):
        token = Game.objects.filter(code=code).values_list("table__invitation__token", flat=True).first()
        if token is None:
            raise Invalid(
                {"code": ["Aucune partie n’a ce code. Il compte cinq lettres : vérifie-le avec l’hôte."]}
            )
    return gestures.done(request, go=reverse("voleur:join", args=[token]))


@gestures.page_and_form
def join(request: HttpRequest, token: str) -> HttpResponse:
    game = Game.objects.select_related("host", "current").filter(table__invitation__token=token).first()
    if game is None:
        return dead_link(request)
    inside = reverse("voleur:game", args=[game.pk])
    if request.method == "POST":
        return join_views.answer(request, game.pk, go=inside)
    seat = join_views.held_seat(request, game.pk)
    if seat and not seat.removed:
        return HttpResponseRedirect(inside)
    context = join_views.context(request, game.pk)
    if context["join_form"]:
        context["join_form"].fields["name"].help_text = ""
    late = game.current is not None and not State(game.current).is_over
    return render(request, "voleur/join.html", {**context, "host": game.host.name, "late": late})
