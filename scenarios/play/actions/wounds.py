from campaigns.models import Campaign
from scenarios.play.models import Wound
from scenarios.play.queries.wounds import for_fight
from scenarios.prep.models import Item
from tables.journal import Recorder


def store(rec: Recorder, campaign: Campaign, item: Item | None, amount: int) -> None:
    if amount:
        rec.create(Wound(**Wound.now(campaign, rec.table), item=item, amount=amount))


def consume(rec: Recorder, campaign: Campaign, item: Item | None = None) -> int:
    """Use up the pending damage as a fight starts, and return it. The caller writes the line."""
    campaign.watch("@wound", "@wound.consumed")
    wounds = list(for_fight(campaign, item))
    rec.set_all(wounds, consumed=True)
    return sum(wound.amount for wound in wounds)
