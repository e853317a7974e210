from random import Random
from typing import Any

from django import forms

from characters.models import Character
from scenarios.play.forms.fields import PartyForm
from tables import readers
from tables.fields import NameField
from world import names
from world.forms import EntryNameField
from world.models import WorldEntry
from world.queries import entries

Kind = WorldEntry.Kind


class AudienceForm(PartyForm):
    """Cleans to `characters`: none for everyone, which is what ticking all who are here means."""

    recipients_label = "Qui l’apprend maintenant ?"

    def build(self) -> None:
        # A form that offers no choice is for everyone.
        self.fields["recipients"].required = bool(self.data.get("chosen"))

    @property
    def offers_choice(self) -> bool:
        return len(self.characters) > 1

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = data.pop("recipients", [])
        return {**data, "characters": self.audience(chosen)}

    def audience(self, chosen: list[Character]) -> list[Character]:
        return [] if set(chosen) >= set(self.here) else chosen


class ImproviseForm(AudienceForm):
    focus = "name"
    kind = forms.ChoiceField(
        label="Sorte", choices=Kind.choices[:2], initial=Kind.NPC, widget=forms.RadioSelect
    )
    text = forms.CharField(
        label="En deux mots (facultatif)",
        max_length=5000,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text=readers.SHOWN,
    )

    def build(self) -> None:
        super().build()
        self.fields["name"] = EntryNameField(self.campaign, Kind.NPC, Kind.PLACE, label="Nom", required=False)
        taken = () if self.is_bound else set(entries.names(self.campaign.pk, Kind.NPC, Kind.PLACE))
        for kind in (Kind.NPC, Kind.PLACE):
            proposed = names.propose(kind, Random(), taken)
            self.fields[f"for_{kind}"] = NameField(
                max_length=120, required=False, initial=proposed, widget=forms.HiddenInput
            )

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        proposed = {kind: data.pop(f"for_{kind}", "") for kind in (Kind.NPC, Kind.PLACE)}
        if not self.errors:
            typed = data["name"] and not entries.named(self.campaign.pk, data["name"], [data["kind"]])
            if typed and (other := entries.named(self.campaign.pk, data["name"], list(proposed))):
                data["kind"] = other.kind
            data["name"] = data["name"] or proposed[data["kind"]]
            if not data["name"]:
                self.add_error("name", "Écris un nom.")
        return data
