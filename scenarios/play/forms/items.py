from django.http import QueryDict

from campaigns.models import Campaign
from characters.models import Character
from scenarios.play.forms.world import AudienceForm
from scenarios.play.queries import items
from scenarios.prep.models import Item


class RevealForm(AudienceForm):
    """Who is shown an item. One tap, which offers no choice, means those whom the panel would tick."""

    def __init__(self, campaign: Campaign, item: Item, data: QueryDict | None = None) -> None:
        super().__init__(campaign, data)
        self.item = item
        self.usual = items.those_before(item, self.here)
        if self.usual or item.is_confidential:
            self.fields["recipients"].initial = [str(each.pk) for each in self.usual]

    @property
    def offers_choice(self) -> bool:
        return super().offers_choice or self.item.is_confidential

    def audience(self, chosen: list[Character]) -> list[Character]:
        if not chosen:
            return self.usual
        return chosen if self.item.is_confidential else super().audience(chosen)
