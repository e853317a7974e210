from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from cards import access, planes
from cards.actions import typed
from cards.forms import TypedCardForm
from cards.models import Printing
from rulebook.french import fold
from tables import gestures

PAGE_SIZE = 50


@require_safe
def listing(request: HttpRequest) -> TemplateResponse:
    text = request.GET.get("q", "")
    mine = Printing.objects.filter(card__owner=access.author(request), card__folded__contains=fold(text))
    ordered = mine.select_related("card").order_by("card__archived", "card__folded", "id")
    page = Paginator(ordered, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "form": TypedCardForm(),
        "planes": planes.KNOWN,
        "text": text,
        "page": page,
        "previous": page.number - 1,
        "next": page.number + 1 if page.has_next() else 0,
        "is_author": True,
    }
    return TemplateResponse(request, "cards/typed.html", context)


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    owner = access.author(request)
    printing = typed.create(
        owner, id=gestures.new_id(request), **gestures.cleaned(TypedCardForm(request.POST))
    )
    return gestures.done(request, message=f"Carte « {printing.card.name} » ajoutée.")


@require_safe
def edit(request: HttpRequest, printing_id: UUID) -> HttpResponse:
    printing = access.own_printing(request, printing_id)
    context = {"printing": printing, "form": TypedCardForm.of(printing), "planes": planes.KNOWN}
    return render(request, "cards/edit_typed.html", context)


@require_POST
def save(request: HttpRequest, printing_id: UUID) -> HttpResponse:
    printing = access.own_printing(request, printing_id)
    typed.revise(printing, **gestures.cleaned(TypedCardForm(request.POST)))
    return gestures.done(request, message=f"Carte « {printing.card.name} » enregistrée.")


@require_POST
def archive(request: HttpRequest, printing_id: UUID) -> HttpResponse:
    card = access.own_printing(request, printing_id).card
    archived = "restore" not in request.POST
    typed.archive(card, archived)
    return gestures.done(request, message=f"Carte « {card.name} » {'archivée' if archived else 'rétablie'}.")
