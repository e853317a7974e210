from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q, Sum
from django.http import QueryDict

from campaigns.models import Campaign
from campaigns.queries import plane_named
from characters.models import Writings
from rulebook import experience, french, gap, upkeep
from rulebook.experience import Share
from scenarios.ending.closing.queries import awards as award_queries
from scenarios.ending.closing.queries.awards import Award
from scenarios.ending.forms import DraftForm, chips
from scenarios.ending.interlude.queries import state
from scenarios.ending.models import Interlude
from scenarios.play.queries import presence, rewards
from scenarios.play.queries.presence import Member
from scenarios.prep.kinds import REWARD_CARDS
from scenarios.prep.models import Item, Scenario
from tables.fields import GoldField, NumberField

_MISSION, _IMPROVISED = "mission", "improvised"
_USUAL_WEEKS = gap.WEEKS_A_MONTH


@dataclass(frozen=True)
class Row:
    member: Member
    mission: str
    share: forms.BoundField
    extras: forms.BoundField
    reputation: forms.BoundField
    bonus: forms.BoundField


def _ticks(label: str, choices: list[tuple[str, str]], initial: list[str]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, choices=choices, initial=initial, required=False, widget=forms.CheckboxSelectMultiple
    )


class ClosingForm(DraftForm):
    """Prefilled from what happened. It cleans to the arguments of `actions.close`."""

    outcome = chips("Issue", [("success", "Réussite"), ("failure", "Échec")])
    length = NumberField(label="Avant le prochain scénario", max_value=gap.LONGEST)
    unit = chips("Unité", [("months", "mois"), ("weeks", "semaines")])
    wage = GoldField(label="Salaire de chacun (PO)", required=False, max_value=1_000_000)
    plane = forms.CharField(label="Plan de la réputation", max_length=60, required=False)

    def __init__(
        self, campaign: Campaign, scenario: Scenario, data: QueryDict, lenient: bool = False
    ) -> None:
        super().__init__()
        self.campaign, self.scenario = campaign, scenario
        self.party = presence.members(campaign)
        self.present = [member for member in self.party if member.participant]
        prizes = Q(cards__role__in=REWARD_CARDS)
        counted = scenario.items.annotate(prizes=Sum("cards__quantity", filter=prizes, default=0))
        self.items = list(counted.order_by("position"))
        self.left_behind = list(award_queries.left_behind(scenario))
        self._prefill(campaign)
        self._add_rewards()
        for member in self.present:
            self._add_row(member)
        self.bind(data, lenient=lenient)

    def _prefill(self, campaign: Campaign) -> None:
        last = Interlude.objects.filter(scenario__campaign=campaign).last()
        weeks = last.weeks if last else _USUAL_WEEKS
        won = any(item.is_main and item.done for item in self.items)
        routed = not won and all(member.gone for member in self.present)
        self.initial = {
            "outcome": "failure" if routed or self.scenario.succeeded is False else "success",
            "length": weeks if weeks % gap.WEEKS_A_MONTH else gap.months(weeks),
            "unit": "weeks" if weeks % gap.WEEKS_A_MONTH else "months",
            "plane": self.scenario.plane,
        }

    def _add_rewards(self) -> None:
        unpaid = [
            item
            for item in self.items
            if not item.paid
            and (item.done or item.kind == Item.Kind.QUEST)
            and (item.reward_gold or item.reward_title or item.prizes)
        ]
        self.fields["paying"] = _ticks(
            "Récompenses à verser",
            [(str(item.pk), self._reward_label(item, item.prizes)) for item in unpaid],
            [str(item.pk) for item in unpaid if item.done],
        )
        self.fields["fetched"] = _ticks(
            "Barda laissé en arrière",
            [(str(copy.pk), f"{copy.printing.card.name} ({copy.holder.name})") for copy in self.left_behind],
            [],
        )
        late = state.of_party(self.campaign, [member.character for member in self.party])
        self.late = [each for each in late if each.owes_upkeep]
        self.fields["deprived"] = _ticks(
            "Train de vie resté sans réponse : qui se prive, au lieu de payer ?",
            [(str(each.character.pk), self._upkeep_label(each)) for each in self.late],
            [
                str(each.character.pk)
                for each in self.late
                if each.character.gold < upkeep.cost(each.months, each.rules)
            ],
        )
        names = [(str(member.character.pk), member.character.name) for member in self.present]
        self.fields["plane_card"] = chips(
            "Une carte de plan pour", [("", "Personne"), *names], required=False
        )

    @staticmethod
    def _upkeep_label(late: state.State) -> str:
        lost = upkeep.hardship(late.character.life, late.months)
        return f"{late.character.name} (−{lost} PV, ou {french.gold(upkeep.cost(late.months, late.rules))})"

    @staticmethod
    def _reward_label(item: Item, cards: int) -> str:
        material = Item(reward_gold=item.reward_gold, reward_title=item.reward_title)
        return french.typeset(f"{item.title} : {rewards.summary(material, cards)}")

    def _add_row(self, member: Member) -> None:
        assert member.participant
        pk = member.character.pk
        quests = [item for item in self.items if item.reward_xp]
        shares = [(share.value, f"{share.label} · {xp}") for share, xp in experience.BASE.items()]
        self.fields[f"share-{pk}"] = chips(
            "A joué", shares, initial=award_queries.usual_share(member.participant).value
        )
        self.fields[f"extras-{pk}"] = _ticks(
            "+1 XP pour",
            [
                (_MISSION, "Sa mission"),
                *((str(item.pk), item.title) for item in quests),
                (_IMPROVISED, "Autre quête"),
            ],
            [str(item.pk) for item in quests if item.done and not member.gone],
        )
        moves = [("-1", french.signed(-1)), ("0", "Inchangée"), ("1", "+1")]
        self.fields[f"reputation-{pk}"] = chips("Réputation", moves, initial="0")
        self.fields[f"bonus-{pk}"] = GoldField(label="Prime (PO)", required=False, max_value=1_000_000)

    def rows(self) -> list[Row]:
        writings = Writings.objects.filter(character__in=[member.character for member in self.present])
        missions = dict(writings.values_list("character", "mission"))
        return [
            Row(
                member,
                missions.get(member.character.pk, ""),
                *(
                    self[f"{name}-{member.character.pk}"]
                    for name in ("share", "extras", "reputation", "bonus")
                ),
            )
            for member in self.present
        ]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        weeks = data["length"] * (gap.WEEKS_A_MONTH if data["unit"] == "months" else 1)
        if weeks > gap.LONGEST:
            raise forms.ValidationError({"length": f"Un intermède dure {gap.told(gap.LONGEST)} au plus."})
        awards = [self._award(member, data) for member in self.present]
        plane = plane_named(self.campaign, data["plane"]) or self.scenario.plane
        if not plane and any(award.reputation for award in awards):
            raise forms.ValidationError({"plane": "Nomme le plan où la réputation change."})
        return {
            "succeeded": data["outcome"] == "success",
            "weeks": weeks,
            "awards": awards,
            "paying": [item for item in self.items if str(item.pk) in data["paying"]],
            "fetched": [copy.pk for copy in self.left_behind if str(copy.pk) in data["fetched"]],
            "plane": plane,
            "deprived": [UUID(pk) for pk in data["deprived"]],
            "plane_card_for": next(
                (a.character_id for a in awards if str(a.character_id) == data["plane_card"]), None
            ),
        }

    @staticmethod
    def _award(member: Member, data: dict[str, Any]) -> Award:
        pk = member.character.pk
        extras = set(data[f"extras-{pk}"])
        return Award(
            pk,
            Share(data[f"share-{pk}"]),
            sub_quests=len(extras - {_MISSION}),
            mission=_MISSION in extras,
            reputation=int(data[f"reputation-{pk}"]),
            gold=(data["wage"] or 0) + (data[f"bonus-{pk}"] or 0),
        )
