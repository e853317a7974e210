from django import forms
from django.http import QueryDict

from campaigns.models import Campaign
from rulebook.difficulty import Level
from scenarios.prep.adversaries.forms import DrawnForm
from scenarios.prep.composing import material
from scenarios.prep.composing.material import Length
from world.forms import LINKABLE, EntryNameField


class ComposeForm(DrawnForm):
    plot = forms.ChoiceField(
        required=False, choices=lambda: [(key, plot["name"]) for key, plot in material.plots().items()]
    )
    length = forms.ChoiceField(label="Durée", choices=Length.choices(), widget=forms.RadioSelect)
    level = forms.ChoiceField(label="Difficulté", choices=Level.choices(), widget=forms.RadioSelect)

    def __init__(self, campaign: Campaign, data: QueryDict | None = None) -> None:
        super().__init__(campaign, data, length=Length.USUAL.value, level=Level.FAIR.value)
        self.fields["plane"].widget.attrs["placeholder"] = "Au hasard"
        self.fields["plane"].help_text = f"Couleur locale pour {', '.join(material.coloured_planes())}."
        self.fields["town"] = EntryNameField(
            campaign, "place", label="Ville", max_length=60, required=False, validators=[LINKABLE]
        )
        self.fields["town"].widget.attrs["placeholder"] = "Une nouvelle"
        self.fields["town"].help_text = "Une ville de ton monde revient avec ses lieux et ses boutiques."


class PieceForm(forms.Form):
    piece = forms.UUIDField()
