from dataclasses import dataclass
from enum import StrEnum

from django.urls import reverse
from django.utils import timezone

from campaigns.access import Viewer
from rulebook import french
from tables.models import SeatClaim


class Heading(StrEnum):
    """The parts of the MJ's « À faire »."""

    ANSWER = "On attend ta réponse"
    GIVE = "Des cartes pour tes joueurs"
    LATER = "Quand tu auras le temps"


@dataclass(frozen=True)
class Banner:
    """Something that waits for this person. A player sees it on every page, and an MJ in « À faire »."""

    text: str
    url: str
    icon: str = "spark"
    panel: bool = False  # Open the link in the panel.
    post: str = ""  # With this label, a button beside the link posts to `post_url` in one tap.
    post_url: str = ""
    download: bool = False  # The link is a file.
    lapses: float = 0  # Seconds after which it goes by itself.
    heading: Heading | None = Heading.ANSWER  # With none, it is no task: a reminder for the MJ's top bar.
    urgent: bool = False  # Someone is held up at the table: the MJ's top bar shows it too.
    detail: str = ""  # A second line, in « À faire ».


MOST_CLAIMS = 6


def _asker(claim: SeatClaim) -> str:
    return f"{claim.removed_as}, que tu as retiré de la table," if claim.removed_as else "Quelqu’un"


def banners(viewer: Viewer) -> list[Banner]:
    if not viewer.is_mj:
        return []
    return [*_claims(viewer), *_password(viewer)]


def _password(viewer: Viewer) -> list[Banner]:
    """An MJ's seat is never given back by QR code."""
    if not viewer.seat.is_second or viewer.seat.password_account:
        return []
    text = "Choisis un mot de passe pour garder ta place de MJ"
    detail = "Sans lui, tu la perdrais en changeant d’appareil."
    return [Banner(text, reverse("tables:account"), "lock", heading=Heading.LATER, detail=detail)]


def _claims(viewer: Viewer) -> list[Banner]:
    claims = SeatClaim.objects.waiting().filter(seat__table=viewer.campaign.table_id).select_related("seat")
    return [
        Banner(
            french.typeset(
                f"{_asker(claim)} demande la place {french.of(claim.seat.name)} : "
                f"code{french.NBSP}{claim.code}"
            ),
            reverse("campaigns:claim", args=[claim.pk]),
            icon="door",
            panel=True,
            post="" if claim.removed_as else "Accepter",
            lapses=(claim.created_at + claim.PATIENCE - timezone.now()).total_seconds() + 1,
            post_url=reverse("campaigns:grant", args=[claim.pk]),
            urgent=True,
            detail="Vérifie que son écran affiche le même code.",
        )
        for claim in claims[:MOST_CLAIMS]
    ]
