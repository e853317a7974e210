from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.models import Character
from rulebook import french
from rulebook.terms import Characteristic
from rulebook.trials import Difficulty
from scenarios.play.models import Attempt, Moment, PlayedCard, Trial
from scenarios.play.queries import whispers
from tables.prepared import prepared


def banners(viewer: Viewer) -> list[Banner]:
    return [*(_played_cards(viewer) if viewer.is_mj else _tests(viewer)), *_whispers(viewer)]


def _tests(viewer: Viewer) -> list[Banner]:
    rows = Attempt.objects.filter(
        **Trial.now(viewer.campaign, prefix="trial__"),
        trial__closed=False,
        trial__visibility__in=[Trial.Visibility.PARTY, Trial.Visibility.OWNER],
        character__seat=viewer.seat,
        character__status=Character.Status.ACTIVE,
        outcome="",
    )
    return [
        Banner(
            french.typeset(
                f"Test {french.of(Characteristic(which).label)} : {value} ou moins sur {Difficulty(die).dice}"
            ),
            reverse("play:table", args=[viewer.campaign.pk]),
            icon="die",
            post="Lancer",
            post_url=reverse("play:answer", args=[pk]),
        )
        for pk, which, value, die in rows.order_by("created_at").values_list(
            "pk", "trial__characteristic", "value", "difficulty"
        )[:2]
    ]


@prepared
def _unsettled(moment: Moment) -> QuerySet[PlayedCard, tuple[UUID, str, str]]:
    rows = PlayedCard.objects.filter(**moment.fields(), settled=False).order_by("-created_at")
    return rows.values_list("pk", "character__name", "printing__card__name")


def _played_cards(viewer: Viewer) -> list[Banner]:
    return [
        Banner(
            f"{name} joue {card}",
            f"{reverse('play:screen', args=[viewer.campaign.pk])}#played-{pk}",
            icon="cards",
            urgent=True,
        )
        for pk, name, card in _unsettled(Moment.of(viewer.campaign))
    ]


def _whispers(viewer: Viewer) -> list[Banner]:
    """The text stays out of the banner, which a neighbour could read."""
    return [
        Banner(
            f"{name if viewer.is_mj else 'Le MJ'} te chuchote un mot",
            reverse("play:whispers", args=[character_id]),
            icon="speech",
            panel=True,
            urgent=True,
        )
        for character_id, name in dict(
            whispers.unread(viewer).values_list("character", "character__name")
        ).items()
    ]
