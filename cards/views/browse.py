from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from cards import access, operators, subsets
from cards.forms import BrowseForm
from cards.models import Printing
from cards.queries import search
from tables import access as people

PAGE_SIZE = 48


@require_safe
def browse(request: HttpRequest) -> TemplateResponse:
    user = people.user(request)
    own_planes = Printing.objects.filter(card__owner=user).values_list("plane", flat=True).distinct()
    form = BrowseForm(request.GET, own_planes, subsets.offered(user, None))
    page = form.cleaned_data.get("page") or 1
    found = search.search(
        access.scope_for_mj(user),
        form.cleaned_data.get("q", ""),
        form.filters(),
        limit=PAGE_SIZE + 1,
        offset=(page - 1) * PAGE_SIZE,
    )
    context = {
        "form": form,
        "complaint": operators.complaint(form.cleaned_data.get("q", "")),
        "filtered": form.filters() != search.Filters(),
        "found": found[:PAGE_SIZE],
        "previous": page - 1,
        "next": page + 1 if len(found) > PAGE_SIZE else 0,
        "has_catalogue": access.has_catalogue(),
        "is_author": access.may_type_in(user),
    }
    return TemplateResponse(request, "cards/browse.html", context)
