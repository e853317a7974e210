"""The administrator's page, and the page behind the one-time links that make MJs."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from rulebook import french
from tables import access, gestures
from tables.accounts import forms, queries, sessions
from tables.accounts.actions import account, links
from tables.fields import ConfirmationField
from tables.joining import addresses
from tables.joining.views.claims import dead_link
from tables.models import User

PAGE = 50


@require_safe
def administration(request: HttpRequest) -> HttpResponse:
    access.admin(request)
    users = User.objects.annotate(tables=Count("seats", filter=Q(seats__removed=False)))
    context = {
        "form": forms.InviteForm(),
        "origin": addresses.origins(request)[0],
        "links": queries.invitations(),
        "accounts": Paginator(users.order_by("-is_admin", "-is_mj", "name", "pk"), PAGE).get_page(
            request.GET.get("page")
        ),
    }
    return render(request, "tables/accounts/administration.html", context)


@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    access.admin(request)
    link = links.invite(link_id=gestures.new_id(request), **gestures.cleaned(forms.InviteForm(request.POST)))
    return gestures.done(request, message=f"Lien créé : envoie-le à {link.note}.")


@require_POST
def revoke(request: HttpRequest, link_id: UUID) -> HttpResponse:
    access.admin(request)
    links.revoke(link_id)
    return gestures.done(request, message="Lien révoqué.")


@gestures.page_and_form
def dismiss(request: HttpRequest, user_id: UUID) -> HttpResponse:
    access.admin(request)
    user = get_object_or_404(User, pk=user_id, is_admin=False)
    form = Form(request.POST if request.method == "POST" else None)
    form.fields["confirmation"] = ConfirmationField(user.name)
    if request.method != "POST":
        context = {
            "person": user,
            "form": form,
            "led": user.seats.filter(is_mj=True, is_second=False).count(),
        }
        return render(request, "tables/accounts/dismiss.html", context)
    gestures.cleaned(form)
    account.dismiss(user)
    message = f"Le compte {french.of(user.name)} est supprimé."
    return gestures.done(request, message=message, go=reverse("tables:administration"))


@gestures.page_and_form
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    link = queries.find(token)
    if link is None:
        return dead_link(request)
    # The administrator is always a new account: the browser may be signed in to a demo one.
    user = request.user if isinstance(request.user, User) and not link.makes_admin else User()
    known = bool(user.password) and user.has_usable_password()
    if request.method != "POST" or user.is_mj:
        form = None if known else forms.NewAccountForm(initial={"name": user.name})
        return render(request, "tables/accounts/welcome.html", {"link": link, "person": user, "form": form})
    links.redeem(link, user, **({} if known else gestures.cleaned(forms.NewAccountForm(request.POST))))
    sessions.open_for(request, user)
    return gestures.done(request, message=f"Bienvenue, {user.name} !", go="/")
