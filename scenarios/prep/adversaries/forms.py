import secrets
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.planes import PlaneField
from campaigns.models import Campaign
from rulebook.difficulty import Level
from scenarios.prep.forms import SettingsForm
from scenarios.prep.models import Adversary, Item
from shops.proposals.queries import pool
from tables.fields import NamedChoiceField, NameField, NumberField
from world.forms import EntryNameField

_WHOSE = "PNJ ou faction"


class DrawnForm(forms.Form):
    """What every draw asks. Without a number, each one differs."""

    source = forms.ChoiceField(label="Puiser dans", choices=pool.Source.choices())
    seed = NumberField(label="Tirage n°", required=False, help_text="Le même numéro redonne le même tirage.")

    def __init__(self, campaign: Campaign, data: QueryDict | None = None, **initial: Any) -> None:
        initial["source"] = pool.default_source(campaign.mj_id)
        super().__init__(data, initial=initial, auto_id="draw-%s")
        self.fields["plane"] = PlaneField(campaign, required=False)

    def clean_seed(self) -> int:
        seed: int | None = self.cleaned_data["seed"]
        return secrets.randbelow(100_000) if seed is None else seed


class ProposalForm(DrawnForm):
    theme = forms.CharField(
        label="Thème",
        max_length=100,
        required=False,
        widget=forms.TextInput({"placeholder": "pirates bleus de Mercadia", "autocomplete": "off"}),
    )
    strength = forms.ChoiceField(label="Force", choices=Level.choices(), widget=forms.RadioSelect)
    enemy_planeswalker = forms.BooleanField(label="C’est un arpenteur, avec un deck planaire", required=False)

    @classmethod
    def of(cls, campaign: Campaign, enemy: Item | Adversary) -> "ProposalForm":
        terms = {name: getattr(enemy, name) for name in ("strength", "plane", "enemy_planeswalker")}
        return cls(campaign, None, theme=enemy.theme or enemy.title[:100], **terms)


class LineForm(forms.Form):
    card = forms.UUIDField()
    substitute = forms.BooleanField(required=False)


class NewAdversaryForm(forms.Form):
    def __init__(self, campaign: Campaign, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="adversary-%s")
        self.fields["entry"] = EntryNameField(campaign, "npc", "faction", label=_WHOSE)
        self.fields["entry"].help_text = "Un nom nouveau crée une faction."
        self.fields["plane"] = PlaneField(campaign, required=False)


class EnemySettingsForm(forms.Form):
    enemy_life = SettingsForm.base_fields["enemy_life"]

    def __init__(self, enemy: Item | Adversary, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"enemy_life": enemy.enemy_life}, auto_id="enemy-%s")
        if isinstance(enemy, Adversary):
            self.fields["title"] = NameField(label="Nom du deck", max_length=120, initial=enemy.title)
            self.fields["entry"] = EntryNameField(enemy.campaign, "npc", "faction", label=_WHOSE)
            self.initial["entry"] = enemy.entry and enemy.entry.whole.name


class ReuseForm(forms.Form):
    """The adversary of the fight's own PNJ or faction comes first."""

    def __init__(self, fight: Item, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="reuse-%s")
        rows = Adversary.objects.filter(campaign=fight.campaign_id).order_by("title")
        self.first = (fight.entry_id and rows.filter(entry=fight.entry_id).first()) or rows.first()
        self.fields["adversary"] = NamedChoiceField(
            rows, naming="title", label="Dans ta bibliothèque", initial=self.first
        )
