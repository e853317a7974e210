from typing import Any

from django import forms

from characters.queries import figures
from rulebook import dice, french
from scenarios.play.forms.fields import PartyForm, RowField, RowsField, played_field
from scenarios.play.queries.damage import Target
from scenarios.play.queries.presence import UNDER_WAY
from scenarios.prep.models import Item
from tables import readers
from tables.fields import NumberField
from world.models import WorldEntry

FOE = "foe"
_NEXT_FIGHT, _BYSTANDER = "next", "npc"
_MISSING = {
    "direct": "Indique la puissance de l’attaque.",
    "technique": "Choisis qui frappe, ou donne la valeur de l’arme ou de la technique.",
    "spell": "Indique les dégâts du sort.",
    "creature": "Indique la force de la créature.",
    "death": "Indique la puissance de l’effet.",
}


def _points(label: str, **kwargs: Any) -> NumberField:
    return NumberField(label=label, min_value=-99, max_value=99, required=False, **kwargs)


class DamageForm(PartyForm):
    recipients_label = "Personnages touchés"
    source = forms.ChoiceField(
        label="Attaque",
        choices=[
            *(("direct", "Puissance"), ("technique", "Technique"), ("spell", "Sort")),
            *(("creature", "Créature"), ("death", "Mort")),
        ],
        initial="direct",
        widget=forms.RadioSelect,
    )
    power = forms.TypedChoiceField(
        label="Puissance",
        choices=[(power, str(power)) for power in range(1, dice.HIGHEST_POWER + 1)],
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    weapon = _points("Arme", help_text="Sinon, celle de son barda.")
    technique = _points("Technique")
    spell = _points("Dégâts du sort")
    gear = _points("Équipement magique")
    creature = _points("Force de la créature")
    death = _points(
        "Puissance de l’effet", initial=dice.DEATH_POWER, help_text="Baisse-la si la cible résiste."
    )
    reason = forms.CharField(
        label="Nom de l’attaque (facultatif)", max_length=200, required=False, help_text=readers.UNLESS_SECRET
    )
    secret = forms.BooleanField(label="Jet secret", required=False)

    def build(self) -> None:
        self.figures = figures.figures(self.characters)
        fights = Item.objects.filter(
            scenario__campaign=self.campaign, scenario__state__in=UNDER_WAY, kind=Item.Kind.FIGHT, done=False
        )
        self.fights = {str(item.pk): item for item in fights}
        self.fields["recipients"].required = False
        self.fields["recipients"].initial = []
        self.fields["played"] = played_field(self.campaign)
        cast = Item.objects.filter(
            scenario__campaign=self.campaign, scenario__state__in=UNDER_WAY, entry__kind="npc"
        )
        npcs = list(
            dict.fromkeys(
                item.entry.whole for item in cast.select_related("entry__merged_into") if item.entry
            )
        )
        self.struck_npcs = [npc for npc in npcs if npc.max_life and not npc.retired]
        self.fields["npcs"] = RowsField(self.struck_npcs, label="PNJ touchés", required=False)
        self.fields["attacker"] = RowField(
            [*self.characters, *npcs], label="Qui frappe", blank="Un PNJ", required=False
        )
        self.fields[FOE] = forms.ChoiceField(
            label="Adversaire touché",
            choices=[
                ("", "Aucun"),
                (_NEXT_FIGHT, "Celui du prochain combat"),
                *((pk, f"Celui de « {item.title} »") for pk, item in self.fights.items()),
                (_BYSTANDER, "Un PNJ, sans compter ses PV"),
            ],
            required=False,
        )
        targets = [(str(row.pk), row.name, self.figures[row.pk].defence.total) for row in self.characters]
        targets += [(str(npc.pk), npc.name, npc.defence) for npc in self.struck_npcs]
        self.keys = [key for key, _, _ in targets] + [FOE]
        for key, name, defence in [*targets, (FOE, "l’adversaire", 0)]:
            self.fields[f"armour-{key}"] = _points(f"Armure {french.of(name)}", initial=defence)
            self.fields[f"typed-{key}"] = NumberField(
                label=f"Dé réel pour {name}", min_value=1, max_value=20, required=False
            )

    def adjustments(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"armour-{key}"], self[f"typed-{key}"]) for key in self.keys]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        parts = self._parts(data)
        if not parts:
            raise forms.ValidationError(_MISSING[data["source"]])
        self.working = " + ".join(f"{name} {french.number(points)}" for name, points in parts)
        kept = {name: data[name] for name in ("reason", "secret", "played")}
        if isinstance(data["attacker"], WorldEntry):
            kept["striker"] = data["attacker"]
        return {**kept, "power": sum(points for _, points in parts), "targets": self._targets(data)}

    def _parts(self, data: dict[str, Any]) -> list[tuple[str, int]]:
        attacker, weapon = data["attacker"], data["weapon"]
        if attacker in self.characters and weapon is None:
            weapon = sum(points for _, points in self.figures[attacker.pk].attack.parts)
        parts = {
            "direct": [("puissance", data["power"])],
            "technique": [
                ("force", attacker and attacker.force),
                ("arme", weapon),
                ("technique", data["technique"]),
            ],
            "spell": [("sort", data["spell"]), ("équipement", data["gear"])],
            "creature": [("force", data["creature"])],
            "death": [("effet de mort", data["death"])],
        }[data["source"]]
        return [(name, points) for name, points in parts if points is not None]

    def _targets(self, data: dict[str, Any]) -> list[Target]:
        def own(key: object) -> dict[str, Any]:
            armour = data[f"armour-{key}"]
            usual = self.fields[f"armour-{key}"].initial
            return {"armour": usual if armour is None else armour, "typed": data[f"typed-{key}"]}

        targets = [Target(character, **own(character.pk)) for character in data["recipients"]]
        targets += [Target(npc=npc, **own(npc.pk)) for npc in data["npcs"]]
        if foe := data[FOE]:
            targets.append(Target(enemy=foe != _BYSTANDER, fight=self.fights.get(foe), **own(FOE)))
        return targets
