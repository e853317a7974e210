from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet, Sum
from django.urls import reverse
from django.utils import timezone

from campaigns.access import Viewer
from campaigns.banners import Banner, Heading
from characters.access import own_character
from rulebook import french
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.petitions import waiting
from scenarios.ending.interlude.queries.state import State, Step
from scenarios.ending.models import Debt, Petition
from scenarios.ending.owed.queries.debts import outstanding
from tables.prepared import prepared

_CALLS = {
    Step.HARVEST: "ta récolte",
    Step.UPKEEP: "ton train de vie",
    Step.EXPERIENCE: "ton expérience",
    Step.OCCUPATIONS: "tes occupations",
}
# A closed scenario offers the sheet to take home for the rest of the evening, or until it is taken.
EVENING = timedelta(hours=4)
_TAKEN = "taken_away:{}"


def note_taken_away(viewer: Viewer) -> None:
    viewer.request.session[_TAKEN.format(viewer.seat.pk)] = timezone.now().timestamp()


def banners(viewer: Viewer) -> list[Banner]:
    if viewer.is_mj:
        return [*_petitions(viewer), *_debts(viewer)]
    return [] if viewer.campaign.in_scenario else _form(viewer)


def _form(viewer: Viewer) -> list[Banner]:
    character = own_character(viewer)
    if not character or not character.is_active:
        return []
    character.campaign = viewer.campaign
    current = state.of(character)
    return [*_interlude(viewer, current), *_take_away(viewer, current)]


def _take_away(viewer: Viewer, current: State) -> list[Banner]:
    if not current.interlude:
        return []
    closed = current.interlude.created_at
    left = (closed + EVENING - timezone.now()).total_seconds()
    if left <= 0 or viewer.request.session.get(_TAKEN.format(viewer.seat.pk), 0) > closed.timestamp():
        return []
    url = reverse("take_away", args=[current.character.pk])
    return [Banner("Emporter ma fiche", url, icon="download", lapses=left + 1, download=True)]


def _interlude(viewer: Viewer, current: State) -> list[Banner]:
    if not current.to_do or viewer.request.GET.get("page", "").startswith(current.url()):
        return []
    step = current.to_do[0]
    call = (
        "place ton point de caractéristique"
        if step == Step.UPKEEP and not current.owes_upkeep
        else _CALLS[step]
    )
    return [Banner(french.typeset(f"Intermède : {call}"), current.url(step), icon="hourglass")]


@prepared
def _asked(campaign_id: UUID) -> QuerySet[Petition]:
    return waiting(campaign_id)


def _petitions(viewer: Viewer) -> list[Banner]:
    return [
        Banner(
            f"{petition.get_kind_display()} {french.of(petition.character.name)}",
            reverse("ending:petition", args=[petition.pk]),
            "speech",
            panel=True,
            detail=french.typeset(petition.text),
        )
        for petition in _asked(viewer.campaign.pk)
    ]


@prepared
def _owed(campaign_id: UUID) -> QuerySet[Debt, Any]:
    debts = outstanding(campaign_id).order_by("character__created_at")
    return debts.values_list("character", "character__name").annotate(cards=Sum("left"))


def _debts(viewer: Viewer) -> list[Banner]:
    return [
        Banner(
            f"Tu dois {french.count(cards, 'carte')} à {name}",
            f"{reverse('ending:owed', args=[viewer.campaign.pk])}#owed-{pk}",
            "hourglass",
            heading=Heading.GIVE,
        )
        for pk, name, cards in _owed(viewer.campaign.pk)
    ]
