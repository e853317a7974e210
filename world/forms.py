from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.http import Http404, QueryDict

from campaigns.forms.planes import PlaneField, Suggesting
from campaigns.models import Campaign
from cards.intake.fields import CardsField
from rulebook import french
from tables.fields import NameField, NumberField
from world.models import EntryCard, WorldEntry
from world.queries import entries

Kind, State = WorldEntry.Kind, WorldEntry.State
_PARENTS = {Kind.NPC: "Où le trouver", Kind.PLACE: "Se trouve dans", Kind.FACTION: "Son siège"}
STATES = {
    Kind.NPC: (State.ALIVE, State.DEAD, State.MISSING),
    Kind.PLACE: (State.ALIVE, State.DESTROYED, State.MISSING),
    Kind.FACTION: (State.ALIVE, State.DESTROYED, State.MISSING),
}
LINKABLE = RegexValidator(
    r"[\[\]|]", "Les crochets et « | » servent aux liens : retire-les de ce nom.", inverse_match=True
)


class EntryNameField(NameField):
    """One field to pick from the world or add to it."""

    def __init__(self, campaign: Campaign, *kinds: str, **kwargs: Any) -> None:
        kwargs.setdefault("max_length", 120)
        super().__init__(widget=Suggesting(lambda: entries.names(campaign.pk, *kinds)), **kwargs)


class NewEntryForm(forms.Form):
    kind = forms.ChoiceField(label="Sorte", choices=Kind.choices, initial=Kind.NPC, widget=forms.RadioSelect)
    name = NameField(label="Nom", max_length=120, validators=[LINKABLE])

    def __init__(self, campaign: Campaign, data: QueryDict | None = None, **initial: str) -> None:
        super().__init__(data, initial=initial, auto_id="new-entry-%s")
        self.fields["plane"] = PlaneField(campaign, required=False)


def settings_form(entry: WorldEntry, data: QueryDict | None = None) -> forms.Form:
    """The entry's settings; or, for `data`, the one that it names."""
    kind = Kind(entry.kind)

    def is_free(name: str) -> None:
        other = entries.named(entry.campaign_id, name, [entry.kind], entry.plane)
        if other and other != entry.whole and (other.folded, other.plane) == (french.fold(name), entry.plane):
            raise forms.ValidationError(
                f"Il y a déjà « {other.name} » sur ce plan. Choisis un autre nom, ou fusionne les deux."
            )

    secret = "" if kind == Kind.PLACE else "Pour toi seulement."
    fields: dict[str, forms.Field] = {
        "name": NameField(
            label="Nom",
            max_length=120,
            help_text="Les liens suivent un nouveau nom.",
            validators=[LINKABLE, is_free],
        ),
        "plane": PlaneField(entry.campaign, required=False),
        "parent": EntryNameField(
            entry.campaign, Kind.PLACE, label=_PARENTS[kind], required=False, help_text=secret
        ),
        "attitude": forms.ChoiceField(
            label="Attitude",
            choices=WorldEntry.Attitude.choices,
            help_text="Pour toi seulement.",
        ),
    }
    if kind == Kind.NPC:
        fields["force"] = NumberField(label="Force", max_value=99)
        fields["defence"] = NumberField(label="Défense", max_value=99)
        fields["max_life"] = NumberField(label="PV", min_value=1, max_value=9999, required=False)
    if data is not None and data.get("field") not in fields:
        raise Http404
    initial = {name: getattr(entry, name) for name in fields} | {
        "parent": entry.parent and entry.parent.whole.name
    }
    form = forms.Form(data, initial=initial, auto_id=f"entry-{entry.pk}-%s")
    form.fields = fields if data is None else {str(data["field"]): fields[str(data["field"])]}
    return form


class StateForm(forms.Form):
    state = forms.ChoiceField(choices=State.choices)


class FactionForm(forms.Form):
    name = NameField(max_length=120)
    leave = forms.BooleanField(required=False)


class CardsForm(forms.Form):
    cards = CardsField(max_cards=60)
    role = forms.ChoiceField(choices=EntryCard.Role.choices)


class PinForm(forms.Form):
    place = forms.UUIDField(error_messages={"required": "Choisis d’abord un lieu."})
    pin_x = NumberField(max_value=100)
    pin_y = NumberField(max_value=100)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        if "remove" in data:
            del self.fields["pin_x"], self.fields["pin_y"]


class MergeForm(forms.Form):
    def __init__(self, entry: WorldEntry, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="merge-%s")
        self.entry = entry
        self.fields["into"] = EntryNameField(entry.campaign, entry.kind, label="Fusionner avec")

    def clean_into(self) -> WorldEntry:
        others = self.entry.campaign.world.filter(kind=self.entry.kind, merged_into=None).exclude(
            pk=self.entry.pk
        )
        if found := others.filter(folded=french.fold(self.cleaned_data["into"])).first():
            return found
        raise forms.ValidationError("Aucune autre entrée de cette sorte ne porte ce nom.")
