"""How each house rule is named, explained and bounded."""

from dataclasses import asdict
from typing import Any

from django import forms

from rulebook import french
from rulebook.house import DEFAULT, HouseRules
from tables.fields import GoldField, NumberField


def _number(label: str, least: int, most: int) -> NumberField:
    bounds = f"Choisis un nombre entre {french.number(least)} et {french.number(most)}."
    messages = {"min_value": bounds, "max_value": bounds}
    return NumberField(label=label, min_value=least, max_value=most, error_messages=messages)


def _gold(label: str) -> GoldField:
    bounds = f"Choisis un montant entre 0 et {french.gold(1_000_000)}."
    messages = {"min_value": bounds, "max_value": bounds}
    return GoldField(label=label, max_value=1_000_000, error_messages=messages)


def _switch(label: str, otherwise: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, help_text=french.typeset(otherwise))


class HouseRulesForm(forms.Form):
    start_life = _number("PV de départ", 1, 999)
    start_hand = _number("Main de départ", 1, 20)
    start_gold = _gold("PO de départ")
    start_xp = _number("XP de départ", 0, 999)
    start_seniority = _number("Ancienneté de départ", 0, 99)
    estimate_basic = _gold("Terrain de base")
    estimate_common = _gold("Commune")
    estimate_uncommon = _gold("Peu commune")
    estimate_rare = _gold("Rare")
    estimate_mythic = _gold("Mythique")
    deck_floor = _number("Plancher du deck", 1, 200)
    criticals = _switch("Coups critiques", "Un critique double le résultat du dé de dégâts.")
    three_successes = _switch(
        "Test impossible en trois réussites", "Trois D20 à réussir un par un, au lieu de leur somme."
    )
    open_sheets = _switch(
        "Fiches ouvertes",
        "Le groupe voit les PO, cartes, decks, connaissances, histoires, contacts et capacités verrouillées "
        "de chacun. Missions, XP et notes restent secrets.",
    )
    upkeep = _gold("Train de vie par mois")
    barda_cost_rises = _switch(
        "Barda de plus en plus cher", "Chaque objet acheté en XP augmente le coût du suivant."
    )
    shared_gap = _switch("Temps partagé", "Le temps passé à récolter n’est plus libre pour les occupations.")

    SECTIONS = (
        ("Nouveaux personnages", "Ce que reçoit un personnage à sa création.", "start_"),
        ("Prix estimés", "En PO, pour les cartes dont le prix est inconnu.", "estimate_"),
        (
            "En jeu",
            "Le minimum d’un deck ne descend jamais sous le plancher.",
            ("deck_floor", "criticals", "three_successes", "open_sheets"),
        ),
        (
            "Entre deux scénarios",
            "Le train de vie se paie en PO, à l’intermède.",
            ("upkeep", "barda_cost_rises", "shared_gap"),
        ),
    )

    def __init__(self, data: Any = None, *, rules: HouseRules = DEFAULT) -> None:
        super().__init__(data, initial=asdict(rules))
        for name, field in self.fields.items():
            if isinstance(field, NumberField):
                field.help_text = french.typeset(f"Par défaut : {shown(getattr(DEFAULT, name))}")

    def sections(self) -> list[dict[str, Any]]:
        found = []
        for title, hint, prefixes in self.SECTIONS:
            fields = [bound for bound in self if bound.name.startswith(prefixes)]
            numbers = [bound for bound in fields if isinstance(bound.field, NumberField)]
            switches = [bound for bound in fields if bound not in numbers]
            found.append({"title": title, "hint": hint, "numbers": numbers, "switches": switches})
        return found


def shown(value: int) -> str:
    return ("oui" if value else "non") if isinstance(value, bool) else french.number(value)


def differences(before: HouseRules, after: HouseRules) -> list[str]:
    """One phrase per rule that changes."""
    old, new = asdict(before), asdict(after)
    return [
        f"{'Prix estimé, ' if name.startswith('estimate_') else ''}{field.label} : "
        f"{shown(old[name])} → {shown(new[name])}"
        for name, field in HouseRulesForm.base_fields.items()
        if old[name] != new[name]
    ]
