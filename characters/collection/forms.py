from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import QuerySet

from campaigns.models import Campaign
from campaigns.queries import plane_named
from cards.intake.fields import CardsField
from characters.actions import holdings
from characters.collection.queries import cards
from characters.models import Character, Copy, Deck
from rulebook import bonuses
from rulebook.terms import BardaState, CardType, Characteristic, Colour, Loyalty, Origin, Zone
from tables.fields import NumberField

NEW_DECK = "new"
FIRST_DECK = "Deck principal"


def choose(label: str = "", choices: Iterable[tuple[str, str]] = (), blank: str = "", **kwargs: Any) -> Any:
    """With a `blank` choice, the field is optional."""
    options = [("", blank), *choices] if blank else list(choices)
    return forms.ChoiceField(label=label, choices=options, required=not blank, **kwargs)


def offer(form: forms.Form, name: str, choices: Iterable[tuple[object, str]]) -> None:
    """Add choices that depend on the character."""
    field: Any = form.fields[name]
    field.choices = [*field.choices, *((str(value), label) for value, label in choices)]


def named(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, value) for value in values]


class IdsField(forms.Field):
    """Copies' ids, from any number of controls that each hold a stack's."""

    widget = forms.MultipleHiddenInput
    default_error_messages = {"required": "Coche d’abord au moins une carte."}

    def to_python(self, value: Any) -> list[UUID]:
        try:
            return list({UUID(text): None for stack in value or [] for text in stack.split(",")})
        except ValueError:
            raise forms.ValidationError("Cette sélection est illisible : recharge la page.") from None


class Filters(forms.Form):
    q = forms.CharField(label="Nom", required=False, widget=forms.SearchInput)
    zone = choose("Zone", [(cards.IN_A_DECK, "Dans un deck"), *Zone.choices()], "Toutes")
    couleur = choose("Couleur", [*Colour.choices(), (cards.NONE, "Incolore")], "Toutes")
    type = choose("Type", CardType.choices(), "Tous")
    plan = choose("Plan", [(cards.NONE, "Sans plan")], "Tous")
    competence = choose("Compétence", [("oui", "En compétence"), ("non", "Hors compétence")], "Peu importe")

    def __init__(self, data: Mapping[str, Any], copies: QuerySet[Copy], without: Sequence[str] = ()) -> None:
        super().__init__(data, auto_id="filter-%s")
        for name in without:
            del self.fields[name]
        offer(self, "plan", named(cards.planes_of(copies)))
        self.is_valid()

    @property
    def active(self) -> int:
        return sum(bool(value) for name, value in self.cleaned_data.items() if name != "q")

    def narrow(self, copies: QuerySet[Copy]) -> QuerySet[Copy]:
        """A value that makes no sense filters nothing."""
        return cards.narrowed(copies, self.cleaned_data)


class GiveForm(forms.Form):
    cards = CardsField(max_cards=holdings.MOST_AT_ONCE)
    to = choose("Où vont-elles\u00a0?", widget=forms.RadioSelect)
    origin = choose("Provenance", Origin.choices(), help_text="Elle décide de la loyauté proposée.")
    plane = choose("Plan", blank="Celui de leur édition")
    secret = forms.BooleanField(label="En secret\u00a0: le reste du groupe n’en saura rien", required=False)
    in_hand = forms.BooleanField(
        label="Déjà entre ses mains\u00a0: rien à lui remettre",
        required=False,
        widget=forms.CheckboxInput({"data-photographed": True}),
    )

    def __init__(self, data: Mapping[str, Any] | None, character: Character, deck: str = "") -> None:
        self.decks = {str(deck.pk): deck for deck in character.decks.all()}
        starting = (
            character.is_draft or not self.decks or not character.copies.filter(zone=Zone.RESERVE).exists()
        )
        to = next(iter(self.decks), NEW_DECK) if starting else Zone.RESERVE.value
        to = deck if deck in self.decks else to
        origin = Origin.START if starting else Origin.GIFT
        super().__init__(
            data, initial={"to": to, "origin": origin, "in_hand": starting or deck in self.decks}
        )
        decks = [(key, deck.name) for key, deck in self.decks.items()] or [(NEW_DECK, "Un premier deck")]
        offer(self, "to", [*decks, *(zone for zone in Zone.choices() if zone[0] != Zone.PLANES)])
        if data and data.get("to") == NEW_DECK and self.decks:
            # Sent again after its first success, or from a page drawn before the first deck was made.
            offer(self, "to", [(NEW_DECK, "")])
        offer(self, "plane", named(cards.known_planes(character.campaign)))

    def destination(self) -> dict[str, Any]:
        to = self.cleaned_data["to"]
        if to == NEW_DECK:
            return {"deck": next(iter(self.decks.values()))} if self.decks else {"new_deck": FIRST_DECK}
        return {"deck": self.decks[to]} if to in self.decks else {"zone": Zone(to)}


class Selection(forms.Form):
    copies = IdsField()


class BulkTagForm(Selection):
    """One button of the grid's toolbar, whose value is "field:value"."""

    TAGS: dict[str, dict[str, Any]] = {
        **{f"{name}:{on:d}": {name: on} for name in ("in_skill", "is_double") for on in (True, False)},
        **{f"characteristic:{value}": {"characteristic": str(value)} for value in ["", *Characteristic]},
        **{f"loyalty:{value}": {"loyalty": str(value)} for value in Loyalty},
    }
    tag = choose(choices=named([*TAGS, "plane", "ally:1", "ally:0"]))
    plane = forms.CharField(max_length=60, required=False)
    ally = forms.UUIDField(required=False)

    def tags(self, campaign: Campaign) -> dict[str, Any]:
        return self.TAGS.get(self.cleaned_data["tag"]) or {
            "plane": plane_named(campaign, self.cleaned_data["plane"])
        }


class RowTagForm(Selection):
    """A row of the grid, which shows only the controls that its card can use."""

    in_skill = forms.BooleanField(required=False)
    characteristic = choose(choices=Characteristic.choices(), blank="Aucune")
    loyalty = choose(choices=Loyalty.choices(), blank="Aucune")

    def tags(self) -> dict[str, Any]:
        sent = [name for name in ("characteristic", "loyalty") if name in self.data]
        return {name: self.cleaned_data[name] for name in ("in_skill", *sent)}


class CopyForm(forms.Form):
    """Every tag that one copy can bear."""

    in_skill = forms.BooleanField(label="En compétence", required=False)
    characteristic = choose("Caractéristique", Characteristic.choices(), "Aucune")
    loyalty = choose("Loyauté", Loyalty.choices(), "Aucune")
    plane = choose("Plan", blank="Sans plan")
    origin = choose("Provenance", Origin.choices())
    attack = NumberField(label="Attaque", min_value=-99, max_value=99)
    defence = NumberField(label="Défense", min_value=-99, max_value=99)
    skills = forms.CharField(label="Compétences données", max_length=500, required=False)
    class_linked = forms.BooleanField(label="Lié à la classe (+1 Charisme)", required=False)
    single_use = forms.BooleanField(label="À usage unique", required=False)
    is_double = forms.BooleanField(label="Double magique, et non l’original", required=False)
    secret = forms.BooleanField(label="Secrète pour le reste du groupe", required=False)

    def __init__(self, data: Mapping[str, Any] | None, copy: Copy) -> None:
        super().__init__(
            data, initial={name: getattr(copy, name) for name in self.base_fields}, auto_id="copy-%s"
        )
        card = copy.printing.card
        offer(self, "plane", named(cards.known_planes(copy.holder.campaign, copy.plane)))
        unfit = {
            ("in_skill",): card.is_basic or card.is_plane,
            ("characteristic",): not bonuses.may_carry_characteristic(card.types) and not copy.characteristic,
            ("loyalty", "is_double"): bool(card.types) and not card.is_creature,
            ("attack", "defence", "skills", "class_linked", "single_use"): copy.zone != Zone.BARDA,
        }
        for name in [name for names, absent in unfit.items() if absent for name in names]:
            del self.fields[name]


class StateForm(forms.Form):
    state = choose(choices=BardaState.choices())


class ZoneForm(forms.Form):
    zone = choose(choices=Zone.choices())


class ExchangeForm(Selection):
    cards = CardsField(max_cards=1)


class DeckNameForm(forms.Form):
    name = forms.CharField(label="Nom du deck", max_length=60)


class NewDeckForm(DeckNameForm):
    ally = choose("Compétences de", blank="Le personnage lui-même")
    model = choose("Point de départ", blank="Un deck vide")

    def __init__(self, data: Mapping[str, Any] | None, character: Character) -> None:
        self.allies = {str(copy.pk): copy for copy in cards.allies(character.copies.all())}
        self.decks = {str(deck.pk): deck for deck in character.decks.all()}
        super().__init__(data, initial={"name": "" if self.decks else FIRST_DECK})
        offer(self, "ally", [(key, copy.printing.card.name) for key, copy in self.allies.items()])
        offer(self, "model", [(key, deck.name) for key, deck in self.decks.items()])

    def clean_ally(self) -> Copy | None:
        return self.allies.get(self.cleaned_data["ally"])

    def clean_model(self) -> Deck | None:
        return self.decks.get(self.cleaned_data["model"])


class MoveForm(forms.Form):
    copy = forms.UUIDField()


class LandForm(forms.Form):
    step = choose(choices=named(f"{sign}{colour}" for sign in "+-" for colour in Colour))


class Counts(forms.Form):
    """A number for each of these keys, in fields named "n-<key>". A key that was not sent has none."""

    def __init__(self, data: Mapping[str, Any], limits: Mapping[Any, int]) -> None:
        super().__init__(data)
        self.keys: Sequence[Any] = [key for key in limits if f"n-{key}" in data]
        for key in self.keys:
            self.fields[f"n-{key}"] = NumberField(max_value=limits[key], required=False)

    def counts(self) -> dict[Any, int]:
        return {key: self.cleaned_data[f"n-{key}"] or 0 for key in self.keys}


class RecountForm(forms.Form):
    cards = CardsField(max_cards=10_000, required=False)
    pasted = forms.BooleanField(required=False)
    first_deck = forms.BooleanField(required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("pasted") and self.cleaned_data.get("cards") == []:
            self.add_error("cards", "Photographie tes cartes, ou colle ta liste.")
