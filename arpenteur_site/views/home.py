"""The home page: a landing page for visitors, and their campaigns for everyone else."""

from django.db.models import Count, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from arpenteur_site import first_steps
from campaigns.forms.campaign import NameForm
from cards.access import has_catalogue
from tables import access, disk, gestures
from tables.accounts.setup import has_administrator
from tables.jobs.queries import waiting_for
from tables.joining import arrivals
from tables.models import Entry, Seat, User
from voleur.access import games_of

_GAMES_LISTED = 3  # The Voleur's own page lists more.


@gestures.page_and_form
def home(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        access.admin(request)
        request.session[first_steps.HIDDEN] = True
        return gestures.done(request, go=request.path)
    arrivals.note(request)
    if not isinstance(request.user, User):
        return render(request, "landing.html", {"installed": has_administrator()})
    others = Q(table__seats__removed=False, table__seats__is_mj=False)
    # Public entries only: the order of a player's list must not hint at what the MJ does in secret.
    played = Entry.objects.filter(table=OuterRef("table"), lines__public=True).order_by("-number")
    seats = list(
        Seat.objects.held_by(request.user)
        .filter(removed=False, table__campaign__isnull=False)
        .select_related("table__campaign__mj")
        .annotate(
            players=Count("table__seats", filter=others),
            last=Coalesce(Subquery(played.values("at")[:1]), "created_at"),
        )
        .order_by("-last")
    )
    context = {
        "led": [seat for seat in seats if seat.is_mj],
        "played": [seat for seat in seats if not seat.is_mj],
        "games": games_of(request.user)[:_GAMES_LISTED],
        "form": NameForm(),
        "jobs": waiting_for(request.user),
        "disk_warning": request.user.is_admin and disk.warning(),
        "steps": first_steps.of(request, request.user),
        "needs_catalogue": request.user.is_admin and not has_catalogue(),
    }
    return render(request, "home.html", context)
