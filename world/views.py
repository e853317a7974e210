"""Writing entries. The pages that show them gather from every package: see `arpenteur_site.notebook`."""

from functools import partial
from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access as campaigns
from campaigns.views.gestures import one_action
from cards import intake
from tables import gestures, prose
from tables.audience import MJ_ONLY, only
from tables.errors import Invalid
from tables.fields import NumberField
from tables.pictures import PictureForm
from world import access, forms
from world.actions import entries
from world.models import EntryCard, WorldEntry
from world.queries import editing


@gestures.page_and_form
def new(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    if request.method != "POST":
        form = forms.NewEntryForm(viewer.campaign, plane=request.GET.get("plan", "")[:60])
        return viewer.render("world/new.html", {"form": form})
    made = entries.add(viewer.campaign, **gestures.cleaned(forms.NewEntryForm(viewer.campaign, request.POST)))
    return gestures.done(request, panel=reverse("world:edit", args=[made.pk]))


@require_safe
def edit(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    viewer, entry = access.for_mj(request, world_entry_id)
    return viewer.render("world/edit.html", {**editing.context(entry), "merge": forms.MergeForm(entry)})


@require_POST
def text(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    _, entry = access.for_mj(request, world_entry_id)
    name = request.POST.get("field", "")
    to = MJ_ONLY if name == "notes" else access.readers(entry.whole)
    answer = prose.save(
        request, entry, ("text", "notes"), table_id=entry.campaign_id, topics=entry.topics(), to=to
    )
    former = getattr(entry, name)
    entry.refresh_from_db(fields=[name])
    entries.changed(entry, name, former)
    return answer


@require_POST
def setting(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    _, entry = access.for_mj(request, world_entry_id)
    entries.describe(entry, **gestures.cleaned(forms.settings_form(entry, request.POST)))
    return gestures.done(request)


@require_POST
def picture(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    _, entry = access.for_mj(request, world_entry_id)
    entries.set_picture(entry, gestures.cleaned(PictureForm(request.POST, request.FILES))["picture"])
    return gestures.done(request)


@require_POST
def faction(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    _, entry = access.for_mj(request, world_entry_id)
    data = gestures.cleaned(forms.FactionForm(request.POST))
    entries.set_faction(entry, data["name"], member=not data["leave"])
    return gestures.done(request)


@require_POST
def add_cards(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    viewer, entry = access.for_mj(request, world_entry_id)
    data = gestures.cleaned(forms.CardsForm(request.POST))
    picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    if data["role"] == EntryCard.Role.FIGURE and sum(pick.quantity for pick in picks) > 1:
        raise Invalid({"cards": ["Choisis une seule carte pour ce rôle."]})
    entries.add_cards(entry, data["role"], picks)
    return gestures.done(request)


@require_POST
def remove_card(request: HttpRequest, entry_card_id: UUID) -> HttpResponse:
    card = campaigns.fetch(request, EntryCard.objects.all(), entry_card_id)
    entries.remove_card(access.for_mj(request, card.entry_id)[1], card.pk)
    return gestures.done(request)


@require_POST
def pin(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    viewer, entry = access.for_mj(request, world_entry_id)
    data = gestures.cleaned(forms.PinForm(request.POST))
    inner = viewer.campaign.world.filter(parent__in=[entry, *entry.parts.all()], kind=WorldEntry.Kind.PLACE)
    place = get_object_or_404(inner, pk=data["place"])
    entries.describe(place, pin_x=data.get("pin_x"), pin_y=data.get("pin_y"))
    return gestures.done(request)


@require_POST
def note(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    """`?pour=tous` is the party's note."""
    viewer, entry = access.for_member(request, world_entry_id)
    shared = request.GET.get("pour") == "tous"
    if viewer.is_mj and not shared:
        raise Http404
    to = access.readers(entry) if shared else only(viewer.seat.pk)
    with transaction.atomic():
        row = entries.note(entry, None if shared else viewer.seat)
        return prose.save(request, row, ["text"], table_id=entry.campaign_id, topics=["world"], to=to)


@require_POST
def merge(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    viewer, entry = access.for_mj(request, world_entry_id)
    into = gestures.cleaned(forms.MergeForm(entry, request.POST))["into"]
    return gestures.done(request, entries.merge(viewer.actor, entry=entry, into=into), go=into.url)


@require_POST
def discard(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    viewer, entry = access.for_mj(request, world_entry_id, retired=True)
    made = entries.discard(viewer.actor, entry=entry)
    return gestures.done(request, made, go=reverse("notebook", args=[viewer.campaign.pk]))


state = one_action(access.for_mj, entries.set_state, "entry", forms.StateForm)
life = one_action(access.for_mj, entries.set_life, "entry", life=NumberField(max_value=9999))
separate = one_action(access.for_mj, entries.separate, "entry")
recover = one_action(partial(access.for_mj, retired=True), entries.recover, "entry")
