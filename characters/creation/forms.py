from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.text import capfirst

from campaigns.forms.planes import PlaneField, Suggesting
from campaigns.queries import plane_named
from characters import forms as character_forms
from characters.creation.actions.draft import identity_of
from characters.models import Character
from rulebook import classes, creation, races
from rulebook.boons import Effect
from rulebook.terms import Characteristic, Colour, Weight, colour_string
from tables.fields import NumberField
from tables.pictures import PictureField
from tables.templatetags.ui import pips

RACES = [race.name for race in races.RACES]
CLASSES = [each.name for each in classes.CLASSES]


class IdentityForm(forms.Form):
    name = forms.CharField(label="Nom", max_length=60, widget=forms.TextInput({"autocomplete": "off"}))
    sex = forms.CharField(
        label="Sexe",
        max_length=30,
        required=False,
        widget=Suggesting(["Femme", "Homme", "Autre"]),
    )
    race = forms.CharField(label="Race", max_length=60, widget=Suggesting(RACES))
    classes = forms.CharField(
        label="Classe",
        max_length=300,
        widget=Suggesting(CLASSES),
        help_text="Tu peux l’inventer ou la spécialiser, par exemple Chevalier-dragon.",
    )

    def clean_race(self) -> str:
        return str(capfirst(self.cleaned_data["race"]))

    def clean_classes(self) -> list[str]:
        names = [str(capfirst(name)) for name in character_forms.split(self.cleaned_data["classes"])]
        if not names or any(len(name) > 60 for name in names):
            raise forms.ValidationError("Écris le nom d’une classe, en 60 caractères au plus.")
        return names

    @classmethod
    def of(cls, character: Character) -> "IdentityForm":
        form = cls(initial={**vars(character), "classes": ", ".join(character.classes)})
        if not character.is_draft:
            form.fields["classes"].help_text = "Sépare les classes par des virgules."
        return form


class OriginsForm(forms.Form):
    """Asks only what this race and class call for, and whatever is already filled in."""

    colours = forms.MultipleChoiceField(
        label="Couleurs",
        choices=lambda: [(each.value, format_html("{}{}", pips(each), each.label)) for each in Colour],
        widget=forms.CheckboxSelectMultiple,
        help_text="Une ou deux au départ. Une seule couleur vaut un bonus.",
        error_messages={"required": "Choisis au moins une couleur."},
    )
    visited_planes = forms.CharField(
        label="Plans déjà visités",
        max_length=300,
        required=False,
        help_text="Facultatif, par exemple : Ravnica, Zendikar. Ton deck de départ s’en souviendra.",
    )
    tribe = forms.CharField(label="Tribu, cité ou guilde", max_length=100)
    art = forms.CharField(label="Art magique", max_length=100, widget=Suggesting(classes.ARTS))
    weapons = forms.CharField(
        label="Armes",
        max_length=100,
        required=False,
        widget=Suggesting(classes.WEAPONS),
        help_text="Une ou deux, par exemple : épée, lance.",
    )
    gains = character_forms.long_text("Ce que ta spécialité t’apporte", required=False, rows=2)
    gives_up = character_forms.long_text("Ce à quoi elle te fait renoncer", required=False, rows=2)

    def __init__(self, data: Any, character: Character) -> None:
        listed = {"colours": list(character.colours), "visited_planes": ", ".join(character.visited_planes)}
        super().__init__(data, initial={**vars(character), **listed})
        self.is_draft, self.campaign = character.is_draft, character.campaign
        self.fields["home_plane"] = PlaneField(character.campaign, "Plan d’origine")
        self.order_fields(["colours", "home_plane"])
        asks = creation.follow_ups(character.race, identity_of(character).class_name)
        tribe, art = self.fields["tribe"], self.fields["art"]
        tribe.required, art.required = asks.needs_tribe and self.is_draft, asks.needs_art and self.is_draft
        tribe.help_text = (
            "Les humains sont trop nombreux : tu n’invoqueras que ceux de ton peuple."
            if asks.needs_tribe
            else "Facultatif. S’en tenir à un peuple évite le malus des classes très répandues."
        )
        art.help_text = (
            "Un élément ou une famille d’animaux."
            if asks.needs_art
            else "Facultatif. Choisis-le étroit, sinon il vaut un malus."
        )
        for name, asked in (
            ("weapons", asks.armed),
            ("gains", asks.specialised),
            ("gives_up", asks.specialised),
        ):
            if self.is_draft and not asked and not getattr(character, name):
                del self.fields[name]

    def clean_colours(self) -> str:
        return colour_string(self.cleaned_data["colours"])

    def clean_visited_planes(self) -> list[str]:
        names = character_forms.split(self.cleaned_data["visited_planes"].replace(" et ", ","))
        if any(len(name) > 60 for name in names):
            raise forms.ValidationError("Sépare les plans par des virgules.")
        planes = dict.fromkeys(plane_named(self.campaign, name) for name in names)
        return [plane for plane in planes if plane != self.cleaned_data.get("home_plane")]

    def clean_weapons(self) -> str:
        weapons: str = self.cleaned_data["weapons"]
        if self.is_draft and len(character_forms.split(weapons.replace(" et ", ","))) > creation.MOST_WEAPONS:
            raise forms.ValidationError("Deux types d’armes au plus pour commencer.")
        return weapons


class PointsForm(forms.Form):
    force = NumberField(label="Force de base", max_value=99)
    defence = NumberField(label="Défense de base", max_value=99)
    weight = forms.ChoiceField(label="Poids", choices=Weight.choices(), widget=forms.RadioSelect)

    def __init__(self, data: Any, character: Character) -> None:
        super().__init__(data, initial=vars(character))
        for which in Characteristic:
            self.fields[which.value] = NumberField(label=which.label, max_value=999)

    @property
    def characteristics(self) -> list[forms.BoundField]:
        return [self[which.value] for which in Characteristic]


class PortraitForm(forms.Form):
    portrait = PictureField(
        label="Portrait", side=900, help_text="Une photo ou un dessin : JPEG, PNG, WebP ou HEIC."
    )


class BoonForm(forms.Form):
    effect = forms.ChoiceField(label="Effet", choices=Effect.choices(), widget=forms.RadioSelect)
    reason = forms.CharField(label="Raison", max_length=100, required=False)
    title = forms.CharField(label="Nom du titre, si c’en est un", max_length=100, required=False)

    def clean_title(self) -> str:
        title: str = self.cleaned_data["title"]
        if self.cleaned_data.get("effect") == Effect.TITLE and not title:
            raise forms.ValidationError("Donne un nom à ce titre.")
        return title
