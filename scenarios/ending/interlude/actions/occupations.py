"""Beginning, continuing and ending occupations."""

from characters import audiences
from characters.actions import effects, holdings
from characters.models import Character, Condition, Copy
from rulebook import dues, french, gap, occupations
from rulebook.occupations import Pursuit
from rulebook.terms import Characteristic, Rarity, Zone
from scenarios.ending.interlude.actions import steps
from scenarios.ending.interlude.actions.upkeep import raise_base
from scenarios.ending.interlude.queries.occupations import under_way
from scenarios.ending.interlude.queries.state import State
from scenarios.ending.models import Debt, Occupation, Pastime, Petition, Stint
from scenarios.ending.owed.actions import owe
from tables.journal import Recorder, action

_OVER = "Cette occupation est déjà terminée."


@action("ending.occupy")
def begin(
    rec: Recorder,
    *,
    character: Character,
    pursuit: Pursuit,
    months: int | None = None,
    subject: str = "",
    detail: str = "",
    condition: Condition | None = None,
    pastime: Pastime | None = None,
    card: Copy | None = None,
    needed: int | None = None,
) -> None:
    """Give it `months`, by default all that it needs or that is left. Only the MJ sets `needed`."""
    current = steps.enter(rec, character)
    rec.require(needed is None or rec.seat.is_mj, "Seul le MJ change la durée d’une occupation.")
    occupation = Occupation(character=character, pursuit=pursuit, subject=subject, detail=detail)
    if pursuit == Pursuit.OTHER:
        rec.require(pastime, "Choisis une occupation.")
        assert pastime
        occupation.subject, occupation.detail = pastime.name, pastime.result
        occupation.needed, occupation.gold = pastime.months, pastime.gold
    else:
        occupation.needed = occupations.months(pursuit)
        _plan(rec, occupation, months, condition)
    occupation.needed = needed or occupation.needed
    twin = under_way().filter(character=character, pursuit=pursuit, subject=occupation.subject)
    rec.require(
        not twin.exists(), f"« {occupation.label} » est déjà en cours : poursuis plutôt cette occupation."
    )
    _advance(rec, current, rec.create(occupation), months, card)


def _plan(rec: Recorder, occupation: Occupation, months: int | None, condition: Condition | None) -> None:
    character, subject = occupation.character, occupation.subject
    match occupation.pursuit:
        case Pursuit.WORK:
            occupation.needed *= months or 1
            occupation.gold = occupations.WAGE * (months or 1)
        case Pursuit.NEGOTIATE | Pursuit.RESEARCH:
            rec.require(occupation.detail, "Écris ce que tu demandes au MJ.")
        case Pursuit.PURIFY if condition:
            rec.require(condition.character_id == character.pk, "Cet état n’est pas le sien.")
            occupation.condition = condition
            occupation.subject = "" if condition.visibility == Condition.Visibility.MJ else condition.name
        case Pursuit.TEND:
            rec.require(subject, "Choisis un plan.")
            character.watch("@reputation", "@reputation.points")
            known = character.reputations.filter(plane=subject, points__gte=occupations.LEAST_REPUTATION)
            rec.rule(known.exists(), f"{character.name} n’a aucune réputation à soigner sur {subject}.")
        case Pursuit.TITLE:
            rec.require(subject, "Nomme le titre.")
        case Pursuit.TRAIN:
            rec.require(subject in tuple(Characteristic), "Choisis une caractéristique.")
            rec.rely(character, subject)
            occupation.needed = occupations.months(Pursuit.TRAIN, getattr(character, subject))


@action("ending.pursue")
def pursue(
    rec: Recorder, *, occupation: Occupation, months: int | None = None, card: Copy | None = None
) -> None:
    current = steps.enter(rec, occupation.character)
    rec.require(occupation.remaining, _OVER)
    _advance(rec, current, occupation, months, card)


def _advance(
    rec: Recorder, current: State, occupation: Occupation, months: int | None, card: Copy | None
) -> None:
    character, interlude = current.character, steps.interlude_of(rec, current)
    months = min(months or current.free_months or 1, occupation.remaining)
    rec.require(months > 0, "Une occupation prend au moins un mois.")
    left = (
        f"Il ne reste que {gap.in_months(current.free_months)}"
        if current.free_months
        else "Il ne reste aucun mois"
    )
    rec.rule(months <= current.free_months, f"{left} à {character.name}.")
    rec.rule(card or not occupation.card_asked, "Le MJ demande une carte pour aller plus loin : choisis-la.")
    rec.create(Stint(interlude=interlude, occupation=occupation, months=months))
    rec.add(occupation, "done", months)
    progress = f" ({occupation.done} sur {occupation.needed})" if months < occupation.needed else ""
    text = f"{character.name} consacre {gap.in_months(months)} à « {occupation.label} »{progress}."
    rec.say(text, to=audiences.private(character), about=character)
    if card:
        _give_up_card(rec, character, occupation, card)
    if not occupation.remaining:
        _bear_fruit(rec, character, occupation)


def _give_up_card(rec: Recorder, character: Character, occupation: Occupation, card: Copy) -> None:
    name = card.printing.card.name
    rec.require(card.zone == Zone.RESERVE and not card.lender_id, f"{name} ne peut pas servir à cela.")
    holdings.take(rec, character, [card], Copy.Fate.PLAYED)
    rec.set(occupation, card_asked=False)
    text = f"{character.name} se sépare {french.of(name)} pour apprendre."
    rec.say(text, to=holdings.readers(character, [card]), about=character)


def _bear_fruit(rec: Recorder, character: Character, occupation: Occupation) -> None:
    effects.change_gold(rec, character, occupation.gold, occupation.subject or "travail")
    match occupation.pursuit:
        case Pursuit.NEGOTIATE | Pursuit.RESEARCH:
            kind = (
                Petition.Kind.RESEARCH
                if occupation.pursuit == Pursuit.RESEARCH
                else Petition.Kind.NEGOTIATION
            )
            rec.create(Petition(character=character, kind=kind, text=occupation.detail))
        case Pursuit.EXPLORE:
            owe(rec, character, Debt.Reason.EXPLORATION, dues.PLANE_CARD, occupations.EXPLORED_PLANES)
            owe(rec, character, Debt.Reason.EXPLORATION, Rarity.BASIC, occupations.EXPLORED_LANDS)
        case Pursuit.PURIFY:
            effects.change_life(rec, character, character.max_life, "purification")
            if occupation.condition and not occupation.condition.retired:
                effects.remove_condition(rec, occupation.condition)
        case Pursuit.TEND:
            effects.change_reputation(rec, character, occupation.subject, 1)
        case Pursuit.TITLE:
            effects.add_title(rec, character, occupation.subject, occupation.detail)
        case Pursuit.TRAIN:
            raise_base(rec, character, Characteristic(occupation.subject))
        case Pursuit.OTHER if occupation.detail:
            text = f"{character.name} mène à bien « {occupation.label} » : {occupation.detail}"
            rec.say(text, to=audiences.private(character), about=character)


@action("ending.rest")
def rest(rec: Recorder, *, character: Character) -> None:
    current = steps.enter(rec, character)
    if current.free_months and rec.set(steps.interlude_of(rec, current), rested=True):
        text = f"{character.name} laisse filer {gap.in_months(current.free_months)}."
        rec.say(text, to=audiences.private(character), about=character)


@action("ending.give_up")
def give_up(rec: Recorder, *, occupation: Occupation) -> None:
    """The months already given stay spent."""
    character = steps.enter(rec, occupation.character).character
    rec.require(occupation.remaining, _OVER)
    rec.retire(occupation)
    rec.say(
        f"{character.name} renonce à « {occupation.label} ».",
        to=audiences.private(character),
        about=character,
    )


@action("ending.demand")
def demand(rec: Recorder, *, occupation: Occupation, needed: int, card_asked: bool) -> None:
    """The MJ changes the length of an occupation under way, or asks for a card."""
    character = occupation.character
    rec.require(occupation.remaining, _OVER)
    rec.require(needed >= occupation.done, f"Cette occupation a déjà pris {gap.in_months(occupation.done)}.")
    if rec.set(occupation, needed=needed, card_asked=card_asked):
        asked = gap.in_months(needed) + " et une carte" * card_asked
        text = f"Pour « {occupation.label} », le MJ demande {asked} à {character.name}."
        rec.say(text, to=audiences.private(character), about=character)
        if not occupation.remaining:
            _bear_fruit(rec, character, occupation)
