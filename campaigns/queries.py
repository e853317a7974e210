from campaigns.models import Campaign
from cards import planes
from rulebook import french


def known_planes(campaign: Campaign, *others: str) -> list[str]:
    return sorted({*planes.KNOWN, *campaign.planes, *others} - {""}, key=french.fold)


def plane_named(campaign: Campaign, typed: str) -> str:
    """As the cards and the campaign spell it, so that knowledge adds up and shops find their cards."""
    typed = planes.canonical(typed)
    return next((name for name in known_planes(campaign) if french.fold(name) == french.fold(typed)), typed)
