"""Where each character stands in the interlude that follows the latest finished scenario."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, Sum
from django.urls import reverse

from campaigns.models import Campaign
from characters.models import Character
from rulebook import gap
from rulebook.house import HouseRules
from rulebook.terms import Term
from scenarios.ending.models import Interlude
from scenarios.prep.models import Scenario


class Step(Term):
    """Each value is also the name of the step's route."""

    HARVEST = "harvest", "Récolte"
    UPKEEP = "upkeep", "Train de vie"
    EXPERIENCE = "experience", "Expérience"
    OCCUPATIONS = "occupations", "Occupations"


@dataclass(frozen=True)
class Stage:
    step: Step
    url: str
    pending: bool


@dataclass(frozen=True)
class State:
    character: Character
    rules: HouseRules
    after: UUID | None  # The latest finished scenario.
    title: str
    interlude: Interlude | None  # A newcomer has none.
    unspent: list[Interlude]  # Those whose free point is still to be placed, oldest first.
    months_occupied: int

    @property
    def weeks(self) -> int:
        return self.interlude.weeks if self.interlude else 0

    @property
    def months(self) -> int:
        return gap.months(self.weeks)

    @property
    def harvest_points(self) -> int:
        return gap.harvest_points(self.weeks, self.months_occupied, self.rules)

    @property
    def free_months(self) -> int:
        harvested = (self.interlude and self.interlude.harvested) or 0
        return gap.free_months(self.weeks, self.months_occupied, harvested, self.rules)

    @property
    def owes_upkeep(self) -> bool:
        return bool(self.interlude and self.months and self.interlude.paid is None)

    def pending(self, step: Step) -> bool:
        interlude = self.interlude
        match step:
            case Step.HARVEST:
                return bool(
                    interlude
                    and interlude.reputations
                    and interlude.harvested is None
                    and self.harvest_points
                )
            case Step.UPKEEP:
                return self.owes_upkeep or bool(self.unspent)
            case Step.EXPERIENCE:
                settled = interlude.xp_settled if interlude else any(self.character.upgrades.values())
                return bool(self.character.xp) and not settled
        return bool(interlude and self.free_months and not interlude.rested)

    @property
    def stages(self) -> list[Stage]:
        return [Stage(step, self.url(step), self.pending(step)) for step in Step]

    @property
    def to_do(self) -> list[Step]:
        return [step for step in Step if self.pending(step)]

    def url(self, step: Step | None = None) -> str:
        return reverse(f"ending:{step or 'interlude'}", args=[self.character.pk])

    @property
    def resume_url(self) -> str:
        return self.url(next(iter(self.to_do), None))

    def url_after(self, step: Step) -> str:
        """The next step with something to do, or else the summary."""
        later = list(Step)[list(Step).index(step) + 1 :]
        return self.url(next(filter(self.pending, later), None))

    @property
    def mark(self) -> dict[str, str]:
        """Noted on each entry of this form, to find them again."""
        return {"character": str(self.character.pk), "after": str(self.after or "")}


def of_party(campaign: Campaign, characters: Sequence[Character]) -> list[State]:
    finished = campaign.scenarios.filter(state=Scenario.State.FINISHED).order_by("-finished_at")
    after, title = finished.values_list("pk", "title").first() or (None, "")
    rows = (
        Interlude.objects.filter(Q(scenario=after) | Q(took_part=True, point=""), character__in=characters)
        .annotate(occupied=Sum("stints__months", filter=Q(stints__retired=False), default=0))
        .order_by("created_at")
    )
    found = list(rows) if after else []
    states = []
    campaign.watch("in_scenario")
    for character in characters:
        character.watch(
            "@interlude", "@interlude.point", "@occupation", "@occupation.done", "@petition.answered"
        )
        own = [row for row in found if row.character_id == character.pk]
        current = next((row for row in own if row.scenario_id == after), None)
        unspent: list[Interlude] = [row for row in own if row.took_part and not row.point]
        occupied = current.occupied if current else 0
        states.append(State(character, campaign.rules, after, title, current, unspent, occupied))
    return states


def of(character: Character) -> State:
    return of_party(character.campaign, [character])[0]
