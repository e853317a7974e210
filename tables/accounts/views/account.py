"""Signing in and out, and one's own account."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from rulebook import french
from tables import access, gestures, waiting
from tables.accounts import forms, sessions
from tables.accounts.actions import account as account_actions
from tables.errors import Invalid
from tables.models import Job
from tables.throttling import Throttled


@gestures.page_and_form
def sign_in(request: HttpRequest) -> HttpResponse:
    wanted = request.POST.get("next") or request.GET.get("next", "")
    target = wanted if wanted.isprintable() and url_has_allowed_host_and_scheme(wanted, None) else "/"
    problem, status = "", 200
    if request.method == "POST":
        try:
            sessions.sign_in(request, **gestures.cleaned(forms.SignInForm(request.POST)))
        except (Invalid, Throttled) as error:
            if gestures.key(request):
                raise
            throttled = isinstance(error, Throttled)
            problem = str(error) if throttled else "Identifiant ou mot de passe incorrect."
            status = Throttled.status if throttled else 422
        else:
            return gestures.done(request, go=target)
    form = forms.SignInForm(initial={"username": request.POST.get("username", "")[:60]})
    context = {"form": form, "next": target, "problem": french.typeset(problem)}
    return render(request, "tables/accounts/sign_in.html", context, status=status)


@gestures.page_and_form
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _leave(request, "À bientôt !")
    if not request.user.is_authenticated:
        return HttpResponseRedirect("/")
    return render(request, "tables/accounts/sign_out.html")


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    user = access.user(request)
    context = {
        "name_form": forms.NameForm(initial={"name": user.name}),
        "credentials_form": forms.credentials_form(user),
        "deletion_form": forms.deletion_form(user),
        "led": user.seats.filter(is_mj=True, is_second=False).count(),
    }
    return render(request, "tables/accounts/account.html", context)


@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    account_actions.rename(access.user(request), **gestures.cleaned(forms.NameForm(request.POST)))
    return gestures.done(request, message="Nom enregistré.")


@require_POST
def credentials(request: HttpRequest) -> HttpResponse:
    user = access.user(request)
    data = gestures.cleaned(forms.credentials_form(user, request.POST))
    sessions.confirm_password(request, user, data.get("current", ""))
    account_actions.set_credentials(user, username=data["username"], password=data["password"])
    auth.update_session_auth_hash(request, user)
    message = f"C’est enregistré : ton identifiant est « {user.username} »."
    return gestures.done(request, message=message, go=reverse("tables:account"))


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    user = access.user(request)
    data = gestures.cleaned(forms.deletion_form(user, request.POST))
    if user.is_mj or user.seats.filter(is_mj=True).exists():
        waiting.long_work(Job.Kind.DELETION, has_owner=False)  # Nobody is left to follow it.
    sessions.confirm_password(request, user, data.get("current", ""))
    account_actions.delete(user)
    return _leave(request, "Ton compte est supprimé.")


def _leave(request: HttpRequest, message: str) -> HttpResponse:
    auth.logout(request)
    response = gestures.done(request, message=message, go="/")
    # The next page forgets the offline copies too, but the network may not last until then.
    if request.is_secure():
        response["Clear-Site-Data"] = '"storage"'
    return response
