from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.models import Campaign
from cards.intake.fields import CardsField
from characters.models import Character
from rulebook import combat, french
from rulebook.combat import Kind
from scenarios.combat.models import Fight, Fighter, Piece, Place
from scenarios.combat.queries import fights
from scenarios.play.forms.fields import RowField, RowsField
from scenarios.play.queries import presence
from tables import readers
from tables.fields import NumberField

MOST_LIFE = 9999
BETWEEN_PLAYERS = "challenge"  # Pour du beurre, with no PNJ.


class DeltaForm(forms.Form):
    delta = NumberField(min_value=-999, max_value=999)


class PlaceForm(forms.Form):
    place = forms.ChoiceField(choices=[(where.value, where.label) for where in (Place.IN_PLAY, Place.GONE)])


class LifeForm(forms.Form):
    life = NumberField(max_value=MOST_LIFE)


class AbilityForm(forms.Form):
    slot = NumberField(max_value=9)
    x = NumberField(max_value=99, required=False)


class TermsForm(forms.Form):
    title = forms.CharField(label="Adversaire", max_length=120, required=False, help_text=readers.EVERYONE)
    enemy_life = NumberField(label="PV de l’adversaire", max_value=MOST_LIFE, initial=20)
    enemy_starts = forms.BooleanField(label="L’adversaire commence", required=False)
    to_the_death = forms.BooleanField(label="Combat à mort", required=False)
    flight_allowed = forms.BooleanField(label="La fuite est permise", required=False, initial=True)
    consequence = forms.CharField(
        label="Conséquence pour le perdant", max_length=200, required=False, help_text=readers.EVERYONE
    )


class AdjustForm(TermsForm):
    friendly = forms.BooleanField(label="Pour du beurre", required=False)

    def __init__(self, fight: Fight, data: QueryDict | None = None) -> None:
        initial = {name: getattr(fight, name) for name in TermsForm.base_fields}
        super().__init__(data, initial={**initial, "friendly": fight.is_friendly}, auto_id="adjust-%s")
        self.fields["title"].required = True


class NewFightForm(TermsForm):
    """The MJ's: any kind of fight, for anyone."""

    kind = forms.ChoiceField(
        label="Genre",
        widget=forms.RadioSelect,
        choices=[
            (Kind.ORDINARY.value, "Combat"),
            (Kind.FRIENDLY.value, "Pour du beurre contre un PNJ"),
            (Kind.EXTRAPLANAR.value, "Poursuite extraplanaire"),
            (Kind.DUEL.value, "Duel entre joueurs"),
            (BETWEEN_PLAYERS, "Pour du beurre entre joueurs"),
        ],
    )

    def __init__(self, campaign: Campaign, data: QueryDict | None = None, **initial: Any) -> None:
        super().__init__(data, initial={"kind": Kind.ORDINARY.value, **initial}, auto_id="fight-%s")
        here = presence.here(campaign, presence.members(campaign))
        pursuit = initial.get("kind") == Kind.EXTRAPLANAR
        ticked = [str(character.pk) for character in here if character.life or not pursuit]
        self.fields["characters"] = RowsField(here, label="Qui est là", initial=ticked)
        self.library = list(campaign.adversaries.order_by("title"))
        self.fields["adversary"] = RowField(
            self.library, naming="title", blank="Aucun", label="Dans ta bibliothèque", required=False
        )
        chosen = next((one for one in self.library if str(one.pk) == initial.get("adversary")), None)
        if chosen:
            life = max(chosen.enemy_life, initial.get("enemy_life", 0))
            self.initial.update(title=chosen.title, enemy_life=life)
        self.fields["title"].widget.attrs["placeholder"] = chosen.title if chosen else "Des bandits"
        self.fields["enemy_life"].required = not (data and data.get("kind") in (Kind.DUEL, BETWEEN_PLAYERS))
        self.here = here


class PursuitForm(forms.Form):
    enemy_life = NumberField(label="PV du fuyard", min_value=1, max_value=MOST_LIFE)

    def __init__(self, fight: Fight, data: QueryDict | None = None) -> None:
        life = max(combat.PURSUIT_LIFE, fight.enemy_life)
        super().__init__(data, initial={"enemy_life": life}, auto_id="pursuit-%s")
        here = presence.here(fight.campaign, presence.members(fight.campaign))
        self.planes = fights.planes_held(here)
        able = [str(one.pk) for one, held in self.planes if one.life and held >= combat.PURSUIT_PLANES]
        self.fields["characters"] = RowsField(here, label="Qui le poursuit", initial=able)


class ChallengeForm(forms.Form):
    kind = forms.ChoiceField(
        label="Genre",
        widget=forms.RadioSelect,
        choices=[(Kind.DUEL.value, "Duel"), (Kind.FRIENDLY.value, "Pour du beurre")],
        initial=Kind.DUEL.value,
    )
    stake = forms.CharField(label="Ton enjeu", max_length=200, required=False, help_text=readers.EVERYONE)
    consequence = TermsForm.base_fields["consequence"]

    def __init__(self, rivals: Sequence[Character], data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="challenge-%s")
        only = [str(rivals[0].pk)] if len(rivals) == 1 else []
        self.fields["rivals"] = RowsField(rivals, label="Qui défies-tu\u00a0?", initial=only)
        self.fields["stake"].help_text = "Ce que ta victoire imposera aux autres."

    def clean_stake(self) -> str:
        stake: str = self.cleaned_data["stake"]
        if not stake and self.cleaned_data.get("kind") == Kind.DUEL:
            raise forms.ValidationError("Dis ce que ta victoire imposera aux autres.")
        return stake


class DeckForm(forms.Form):
    def __init__(self, fighter: Fighter, data: QueryDict, *, required: bool = False) -> None:
        super().__init__(data)
        self.fields["deck"] = RowField(list(fighter.character.decks.all()), required=required)


class AnswerForm(DeckForm):
    stake = forms.CharField(max_length=200, required=False, help_text=readers.EVERYONE)

    def __init__(self, fighter: Fighter, data: QueryDict) -> None:
        super().__init__(fighter, data)
        others = list(fighter.fight.fighters.exclude(pk=fighter.pk))
        self.fields["ally"] = RowField(others, naming="position", required=False)


class CountForm(forms.Form):
    discarded = NumberField(
        label="Cartes au cimetière et en exil",
        max_value=999,
        help_text="Les deux ensemble, sans celles du barda.",
        error_messages={"required": "Écris le nombre de cartes, même si c’est 0."},
    )
    life = NumberField(label="PV à la fin", max_value=MOST_LIFE, required=False)
    knocked_out = forms.BooleanField(label="KO pendant le combat", required=False)
    planeswalks = forms.BooleanField(
        label="Transplaner et quitter le scénario",
        required=False,
        help_text=f"Après un KO, cela coûte {french.count(combat.PLANESWALK_PENALTY, 'carte')} de plus.",
    )

    def __init__(self, fighter: Fighter, data: QueryDict | None = None) -> None:
        initial = {
            "discarded": fighter.discarded,
            "life": fighter.character.life,
            "knocked_out": fighter.knocked_out,
        }
        super().__init__(data, initial=initial, auto_id=f"count-{fighter.position}-%s")
        fight = fighter.fight
        stranded = fight.kind == Kind.EXTRAPLANAR and fight.outcome == Fight.Outcome.LOST
        if fighter.planeswalked or stranded or not fight.scenario_id:
            del self.fields["planeswalks"]


class IdsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[Any]:
        return [forms.UUIDField().clean(each) for each in value or []]


class CopiesForm(forms.Form):
    copies = IdsField(required=False)


class CedeForm(forms.Form):
    copy = forms.UUIDField(error_messages={"required": "Touche la carte que le vainqueur désigne."})

    def __init__(self, fight: Fight, data: QueryDict) -> None:
        super().__init__(data)
        self.fields["winner"] = RowField(list(fight.fighters.all()), naming="position")


class DeployForm(forms.Form):
    cards = CardsField(max_cards=200)
    role = forms.ChoiceField(
        label="Rôle",
        widget=forms.RadioSelect,
        choices=[(role.value, role.label) for role in Piece.Role if role not in ("spoil", "barda")],
        initial=Piece.Role.PERMANENT.value,
    )
    turns = NumberField(label="Tours avant l’arrivée d’un renfort", max_value=99, initial=3, required=False)


class LootForm(forms.Form):
    cards = CardsField(max_cards=1)
