from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.access import own_character
from rulebook import french
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.petitions import waiting
from scenarios.ending.interlude.queries.state import State, Step
from scenarios.ending.owed.queries.debts import outstanding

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
    if viewer.campaign.in_scenario:
        return []
    return _desk(viewer) if viewer.is_mj else _form(viewer)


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


def _desk(viewer: Viewer) -> list[Banner]:
    found = []
    if asked := waiting(viewer.campaign).count():
        text = french.typeset(f"Intermède : {french.count(asked, 'demande')}")
        found.append(Banner(text, reverse("ending:progress", args=[viewer.campaign.pk]), icon="speech"))
    if owed := sum(outstanding(viewer.campaign).values_list("left", flat=True)):
        text = f"Tu dois {french.count(owed, 'carte')} à tes joueurs"
        found.append(Banner(text, reverse("ending:owed", args=[viewer.campaign.pk]), icon="cards"))
    return found
