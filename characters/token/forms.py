from typing import Any

from django import forms

from characters import forms as character_forms
from characters.models import Character
from rulebook import abilities
from tables.fields import NumberField

LONGEST_TEXT = 300


class TokenForm(forms.Form):
    loyalty = NumberField(label="Loyauté", min_value=1, max_value=99, help_text="2, 3 ou 4 au départ.")
    unlocked = NumberField(label="Capacités débloquées", min_value=1, max_value=abilities.SLOTS)

    def __init__(self, data: Any, character: Character, is_mj: bool) -> None:
        super().__init__(
            data, initial={"loyalty": character.token_loyalty, "unlocked": character.token_unlocked}
        )
        self.colours = character.colours
        self.fields["unlocked"].disabled = not is_mj
        self.usual = abilities.proposed(character.colours, character.race, next(iter(character.classes), ""))
        written = character.token_abilities or list(map(vars, self.usual))
        for slot in range(abilities.SLOTS):
            ability = written[slot] if slot < len(written) else {"cost": "", "text": ""}
            self.fields[f"cost{slot}"] = forms.CharField(
                label="Coût", max_length=8, required=False, initial=abilities.shown_cost(ability["cost"])
            )
            self.fields[f"text{slot}"] = character_forms.long_text(
                "Texte", LONGEST_TEXT, required=False, initial=ability["text"]
            )

    @property
    def slots(self) -> list[tuple[forms.BoundField, forms.BoundField, list[abilities.Starter]]]:
        return [
            (self[f"cost{slot}"], self[f"text{slot}"], list(dict.fromkeys([usual, *ideas])))
            for slot, usual in enumerate(self.usual)
            for ideas in [abilities.starters(self.colours, slot)]
        ]

    def clean(self) -> dict[str, Any]:
        """Abilities may be left for later, from the last one up."""
        data = self.cleaned_data
        typed = [(data.get(f"cost{n}", ""), data.get(f"text{n}", "")) for n in range(abilities.SLOTS)]
        while len(typed) > 1 and not any(typed[-1]):
            typed.pop()
        for slot, (cost, text) in enumerate(typed):
            if abilities.read_cost(cost) is None and f"cost{slot}" not in self.errors:
                self.add_error(f"cost{slot}", "Écris un coût avec son signe : +1, 0, −2 ou −X.")
            if not text and f"text{slot}" not in self.errors:
                self.add_error(f"text{slot}", "Écris ce que fait cette capacité.")
        written = [
            {"cost": abilities.read_cost(cost), "text": " ".join(text.split())} for cost, text in typed
        ]
        return {"loyalty": data.get("loyalty"), "unlocked": data.get("unlocked"), "written": written}

    def sketch(self, character: Character) -> None:
        """Put what is typed so far, valid or not, on a character that will not be saved."""
        self.is_valid()
        character.token_loyalty = self.cleaned_data["loyalty"] or character.token_loyalty
        character.token_unlocked = self.cleaned_data["unlocked"] or character.token_unlocked
        character.token_abilities = [
            {
                "cost": abilities.read_cost(cost.value() or "") or "",
                "text": (text.value() or "")[:LONGEST_TEXT],
            }
            for cost, text, _ in self.slots
        ]
