from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tables import gestures
from voleur import access, forms
from voleur.actions import secrets
from voleur.queries import secrets as secret_queries
from voleur.views.rounds import under_way


@gestures.page_and_form
def look(request: HttpRequest, player_id: UUID) -> HttpResponse:
    viewer, player = access.player(request, player_id)
    if request.method == "POST":
        secrets.look(viewer.actor, game=viewer.game, player=player)
        return gestures.done(request, panel=request.path)
    state = under_way(viewer, player.round)
    if not access.sees_secret(viewer.game, state, viewer.seat, player):
        raise Http404
    if "HX-Request" not in request.headers:
        # A whole page would stay on screen, and in the browser's history.
        return HttpResponseRedirect(reverse("voleur:game", args=[viewer.game.pk]))
    context = {"player": player, "secret": secret_queries.of(viewer.game, state, player)}
    return render(request, "voleur/secret.html", context)


@require_POST
def show(request: HttpRequest, player_id: UUID) -> HttpResponse:
    viewer, player = access.player(request, player_id)
    data = gestures.cleaned(forms.ShowForm(request.POST))
    if data["identity"] is None:
        secrets.prove_voleur(viewer.actor, game=viewer.game, player=player, to=data["to"])
    else:
        secrets.show_target(viewer.actor, game=viewer.game, player=player, identity=data["identity"])
    # A toast outlasts the secret, so it names nobody.
    return gestures.done(request, message="La preuve est envoyée.")
