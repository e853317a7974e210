from collections.abc import Collection, Sequence
from uuid import UUID

from django.utils import timezone

from characters import audiences
from characters.actions import effects, holdings
from characters.models import Character, Copy, Reputation, Until
from rulebook import dues, french, gap, upkeep
from rulebook.terms import BardaState
from scenarios.combat.actions import challenges
from scenarios.combat.models import Fight
from scenarios.ending.closing.queries.awards import Award, left_behind, usual_share, warnings
from scenarios.ending.interlude.actions.upkeep import pay_upkeep
from scenarios.ending.interlude.queries import state
from scenarios.ending.models import Debt, Interlude
from scenarios.ending.owed.actions import owe
from scenarios.play.actions import ongoing, rewards
from scenarios.play.queries import presence
from scenarios.prep.actions.disclosure import set_revealed
from scenarios.prep.models import Item, Scenario
from shops.actions.shops import close_all
from tables.audience import EVERYONE
from tables.journal import Recorder, action


@action("ending.close")
def close(
    rec: Recorder,
    *,
    scenario: Scenario,
    succeeded: bool,
    weeks: int,
    awards: Sequence[Award] = (),
    paying: Sequence[Item] = (),
    fetched: Collection[UUID] = (),
    plane: str = "",
    plane_card_for: UUID | None = None,
    deprived: Collection[UUID] = (),
) -> None:
    """A participant without an award gets their usual share. Barda left behind is lost unless `fetched`.

    An upkeep still unanswered is paid by those who can, unless they are `deprived`.
    """
    rec.require(scenario.under_way, "Ce scénario n’est pas en cours.")
    campaign, plane = scenario.campaign, plane or scenario.plane
    campaign.watch("@fight", "@fight.stage", "@character.in_fight", "@character.frozen_bonuses")
    for fight in campaign.fights.filter(stage=Fight.Stage.RUNNING).exclude(
        fighters__character__in_fight=True
    ):
        rec.require(False, f"Le combat « {fight.title} » est en cours : termine-le d’abord.")
    fighting = french.listing(campaign.characters.filter(in_fight=True).values_list("name", flat=True))
    rec.require(not fighting, f"Un combat n’est pas réglé pour {fighting} : termine-le d’abord.")
    party = presence.members(campaign)
    characters = {member.character.pk: member.character for member in party}
    given = {award.character_id: award for award in awards}
    rows = {
        pk: given.get(pk) or Award(pk, usual_share(member.participant))
        for pk, member in zip(characters, party, strict=True)
        if member.participant
    }
    rec.require({*given, plane_card_for} <= {*rows, None}, "Un de ces personnages n’est pas du scénario.")
    rec.require(plane or not any(row.reputation for row in rows.values()), "Nomme le plan de la réputation.")
    names = {pk: row.name for pk, row in characters.items()}
    rec.objection(" ".join(warnings(campaign, list(rows.values()), names, succeeded)))

    outcome = "s’achève sur une réussite" if succeeded else "s’achève sur un échec"
    then = f"Prochain départ dans {gap.told(weeks)}." if weeks else "La suite s’enchaîne aussitôt."
    rec.say(f"Le scénario « {scenario.title} » {outcome}. {then}", to=EVERYONE)
    for fight in campaign.fights.filter(stage=Fight.Stage.PROPOSED):
        challenges.call_off(rec, fight)
    for character in characters.values():
        character.watch("@kit", "@reputation", "@reputation.points")
    for late in state.of_party(campaign, list(characters.values())):
        if late.owes_upkeep:
            affordable = late.character.at_least("gold", upkeep.cost(late.months, late.rules))
            pay_upkeep(rec, late, affordable and late.character.pk not in deprived, refill=False)
    _open_interludes(rec, scenario, characters, rows, succeeded, weeks)
    stayed = [member.character for member in party if member.participant and not member.gone]
    for item in paying:
        _pay(rec, item, stayed or [characters[pk] for pk in rows])
    for pk, award in rows.items():
        _adjust(rec, characters[pk], award, plane)
    if plane_card_for:
        owe(rec, characters[plane_card_for], Debt.Reason.SCENARIO, dues.PLANE_CARD, 1, plane)
    _settle_barda(rec, scenario, fetched)
    ongoing.end(rec, ongoing.standing(rec, list(characters.values()), [Until.SCENE, Until.SCENARIO]))
    close_all(rec, campaign)
    rec.set_all(campaign.characters.exclude(frozen_bonuses__isnull=True), frozen_bonuses=None)
    rec.set(scenario, state=Scenario.State.FINISHED, succeeded=succeeded, finished_at=timezone.now())
    rec.set(campaign, in_scenario=False)
    rec.set(rec.table, phase=rec.table.phase + 1)


def _open_interludes(
    rec: Recorder,
    scenario: Scenario,
    characters: dict[UUID, Character],
    awards: dict[UUID, Award],
    succeeded: bool,
    weeks: int,
) -> None:
    held = list(Reputation.objects.filter(character__in=characters, points__gt=0))
    for pk, character in characters.items():
        points = {row.plane: row.points for row in held if row.character_id == pk}
        interlude = Interlude(character=character, scenario=scenario, weeks=weeks, reputations=points)
        text = f"{character.name} n’était pas du voyage : ni XP ni ancienneté."
        if award := awards.get(pk):
            interlude.took_part, interlude.xp = True, award.xp(succeeded)
            rec.add(character, "xp", interlude.xp)
            rec.add(character, "seniority", 1)
            working = _working(award.parts(succeeded))
            text = (
                f"{character.name} gagne {interlude.xp}{french.NBSP}XP {working}, un point de "
                f"caractéristique, et passe à {character.seniority} d’ancienneté."
            )
        rec.create(interlude)
        rec.say(text, to=audiences.private(character), about=character)


def _working(parts: list[tuple[int, str]]) -> str:
    if len(parts) == 1:
        return f"pour {parts[0][1]}"
    return f"({french.listing(f'{xp} pour {reason}' for xp, reason in parts)})"


def _pay(rec: Recorder, item: Item, recipients: list[Character]) -> None:
    if item.kind == Item.Kind.QUEST:
        set_revealed(rec, item, True)
    rewards.pay(rec, item, recipients)


def _adjust(rec: Recorder, character: Character, award: Award, plane: str) -> None:
    effects.change_gold(rec, character, award.gold, "salaire")
    if award.reputation:
        effects.change_reputation(rec, character, plane, award.reputation)
    if character.is_ko:
        effects.change_life(rec, character, upkeep.LOWEST_LIFE, "reprend connaissance")


def _settle_barda(rec: Recorder, scenario: Scenario, fetched: Collection[UUID]) -> None:
    for copy in left_behind(scenario):
        holder, name = copy.holder, copy.printing.card.name
        if copy.pk in fetched:
            rec.set(copy, barda_state=BardaState.PRESENT)
            text = f"{holder.name} récupère {name}."
        else:
            holdings.take(rec, holder, [copy], Copy.Fate.DESTROYED)
            text = f"{holder.name} perd {name}, que personne n’est allé rechercher."
        rec.say(text, to=holdings.readers(holder, [copy]), about=holder)
