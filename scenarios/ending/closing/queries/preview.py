"""What the grid would do, told before it is confirmed."""

from dataclasses import dataclass

from characters.models import Character
from characters.queries import figures
from rulebook import decks, french, gap, sharing, upkeep
from rulebook.house import HouseRules
from rulebook.terms import Upgrade
from scenarios.ending.closing.forms import ClosingForm
from scenarios.ending.closing.queries import awards as award_queries
from scenarios.ending.closing.queries.awards import Award


@dataclass(frozen=True)
class Forecast:
    character: Character
    xp: int | None
    effects: list[str]


@dataclass(frozen=True)
class Preview:
    time: str
    forecasts: list[Forecast]
    warnings: list[str]


def of(form: ClosingForm, rules: HouseRules) -> Preview | None:
    if not form.is_valid():
        return None
    data = form.cleaned_data
    awards = {award.character_id: award for award in data["awards"]}
    names = {member.character.pk: member.character.name for member in form.party}
    lost = [copy.printing.card.name for copy in form.left_behind if copy.pk not in data["fetched"]]
    warnings = award_queries.warnings(form.campaign, data["awards"], names, data["succeeded"])
    if lost:
        warnings.append(french.typeset(f"Barda perdu pour de bon : {french.listing(lost)}."))
    forecasts = [
        _forecast(form, member.character, awards[pk], rules)
        if (pk := member.character.pk) in awards
        else Forecast(member.character, None, ["N’était pas là", "profite seulement de l’intermède"])
        for member in form.party
    ]
    return Preview(_time(data["weeks"], rules), forecasts, warnings)


def _time(weeks: int, rules: HouseRules) -> str:
    months, points = gap.months(weeks), gap.harvest_points(weeks)
    if not points:
        return "Pas le temps de souffler, ni de récolter ou de s’occuper."
    living = (
        f"{gap.in_months(months)} d’occupations, {french.gold(upkeep.cost(months, rules))} de train de vie"
    )
    told = f"{gap.told(weeks)} : {french.count(points, 'point')} de récolte"
    return french.typeset(f"{told}{' ou ' if rules.shared_gap else ', '}{living}." if months else f"{told}.")


def _forecast(form: ClosingForm, character: Character, award: Award, rules: HouseRules) -> Forecast:
    data = form.cleaned_data
    takers = [member.character for member in form.present if not member.gone]
    takers = takers or [member.character for member in form.present]
    gold = award.gold
    if character in takers:
        gold += sum(
            sharing.split(item.reward_gold, len(takers))[takers.index(character)] for item in data["paying"]
        )
    minimum = decks.minimum_size(
        character.seniority + 1, character.upgrades.get(Upgrade.FRUCTIFICATION, 0), rules
    )
    effects = [
        f"Ancienneté {character.seniority + 1}",
        f"deck minimum {figures.minimum_deck(character, rules)} → {minimum}",
        f"+{french.gold(gold)}" if gold else "",
        f"réputation {french.signed(award.reputation)}" if award.reputation else "",
        "une carte de plan" if data["plane_card_for"] == character.pk else "",
        "" if character.life else f"reprend connaissance à {upkeep.LOWEST_LIFE}{french.NBSP}PV",
    ]
    return Forecast(character, award.xp(data["succeeded"]), list(filter(None, effects)))
