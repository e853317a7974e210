"""Tests and free rolls. The server rolls, unless a real die is typed in."""

from collections.abc import Mapping, Sequence
from secrets import SystemRandom
from uuid import UUID

from campaigns.models import Campaign
from characters import audiences
from characters.models import Character
from characters.queries import figures
from rulebook import french, trials
from rulebook.dice import Dice
from rulebook.terms import Characteristic
from rulebook.trials import Difficulty, Outcome
from scenarios.play.models import Attempt, Trial
from scenarios.play.queries.presence import out_of_play
from scenarios.prep.models import Item
from tables.audience import EVERYONE, MJ_ONLY, Audience, only
from tables.journal import Recorder, action
from tables.models import Seat

RANDOM = SystemRandom()


def throw(rec: Recorder, dice: Dice, typed: Sequence[int] = ()) -> list[int]:
    if not typed:
        return dice.roll(RANDOM)
    expected = "un résultat" if dice.count == 1 else f"{dice.count} résultats"
    rec.require(dice.can_show(list(typed)), f"Pour {dice}, écris {expected} de 1 à {dice.faces}.")
    return list(typed)


def by_hand(typed: object) -> str:
    return " (dé réel)" if typed else ""


def values(
    characters: Sequence[Character], characteristic: str, reader: Seat | None = None
) -> dict[UUID, int]:
    computed = figures.figures(characters, reader)
    return {pk: own.characteristics[characteristic].total for pk, own in computed.items()}


def _tell(rec: Recorder, trial: Trial, character: Character, text: str, working: str, secret: object) -> None:
    """With a secret card in the sum, the party gets the result without its working."""
    readers = _readers(trial, character)
    if secret and readers.public:
        rec.say(f"{text}.", to=readers, about=character)
        readers = audiences.private(character)
    rec.say(f"{text} : {working}.", to=readers, about=character)


def _readers(trial: Trial, character: Character) -> Audience:
    return audiences.of_condition(character, trial.visibility)


def _name(trial: Trial) -> str:
    return f"test {french.of(Characteristic(trial.characteristic).label)}"


@action("play.ask")
def ask(
    rec: Recorder,
    *,
    campaign: Campaign,
    characters: list[Character],
    characteristic: str,
    difficulty: Difficulty,
    own_dice: Mapping[UUID, Difficulty] | None = None,
    threshold: int | None = None,
    label: str = "",
    visibility: str = Trial.Visibility.PARTY,
    item: Item | None = None,
) -> None:
    rec.require(characters, "Choisis au moins un personnage.")
    trial = rec.create(
        Trial(
            **Trial.now(campaign, rec.table),
            label=label,
            characteristic=characteristic,
            threshold=threshold,
            visibility=visibility,
        )
    )
    if item:
        rec.set(item, done=True)
    asked, purpose = f"Le MJ demande un {_name(trial)} à", f" pour « {label} »" if label else ""
    if visibility == Trial.Visibility.OWNER:
        for character in characters:
            rec.say(f"{asked} {character.name}{purpose}.", to=_readers(trial, character), about=character)
    else:
        names = french.listing(character.name for character in characters)
        rec.say(f"{asked} {names}{purpose}.", to=_readers(trial, characters[0]))
    current, shown = values(characters, characteristic), values(characters, characteristic, Seat())
    for character in characters:
        rec.objection(out_of_play(character))
        own = (own_dice or {}).get(character.pk, difficulty)
        value = current[character.pk]
        settled = trials.without_roll(value, own, threshold)
        attempt = Attempt(
            trial=trial, character=character, difficulty=own, value=value, outcome=settled or ""
        )
        attempt.secret_bonus = value - shown[character.pk]
        rec.create(attempt)
        if settled:
            text = f"{character.name}, {_name(trial)}"
            working = f"{value} pour un seuil de {threshold}, {settled.label.lower()}"
            if attempt.secret_bonus:
                text, working = f"{text} : {settled.label.lower()}", f"{value} pour un seuil de {threshold}"
            _tell(rec, trial, character, text, working, attempt.secret_bonus)


@action("play.test", final=True)
def answer(rec: Recorder, *, attempts: list[Attempt], typed: Sequence[int] = ()) -> None:
    """Roll those of these attempts, all of one test, that are still waiting."""
    waiting = [attempt for attempt in attempts if not attempt.outcome]
    rec.require(waiting, "Ce dé est déjà lancé.")
    trial = waiting[0].trial
    rec.require(not trial.closed, "Le MJ a clos ce test.")
    if len(attempts) > 1:
        waiting = [attempt for attempt in waiting if not out_of_play(attempt.character)]
        rec.require(waiting, "Ceux qui n’ont pas lancé ne sont pas en état de le faire.")
    rolling = [attempt.character for attempt in waiting]
    current, shown = values(rolling, trial.characteristic), values(rolling, trial.characteristic, Seat())
    rules = trial.campaign.rules
    rec.rely(trial)
    facts = []
    for attempt in waiting:
        character, dice = attempt.character, Difficulty(attempt.difficulty).dice
        assert dice  # A test without a die is settled when asked.
        rec.objection(out_of_play(character))
        results = throw(rec, dice, typed)
        value = current[character.pk]
        outcome = trials.outcome(value, results, rules)
        secret_bonus = value - shown[character.pk]
        rec.set(attempt, value=value, secret_bonus=secret_bonus, results=results, outcome=outcome)
        verb = "réussit" if outcome == Outcome.SUCCESS else "rate"
        rolled = f"{trials.shown(results, rules)} sur {dice}{by_hand(typed)}"
        text, working = (
            f"{character.name} {verb} son {_name(trial)}",
            f"{rolled}, il fallait {value} ou moins",
        )
        _tell(rec, trial, character, text, working, secret_bonus)
        facts.append(
            {
                "character": character.pk,
                "characteristic": trial.characteristic,
                "die": attempt.difficulty,
                "value": value,
                "results": results,
                "success": outcome == Outcome.SUCCESS,
                "public": trial.visibility == Trial.Visibility.PARTY,
            }
        )
    rec.note(tests=facts)


@action("play.close_test")
def close(rec: Recorder, *, trial: Trial) -> None:
    if rec.set(trial, closed=True):
        rec.say(f"Le {_name(trial)} est clos.", to=MJ_ONLY)
        for attempt in trial.attempts.select_related("character"):
            rec.signal("play", to=_readers(trial, attempt.character))


@action("play.roll", final=True)
def roll(
    rec: Recorder, *, name: str, dice: Dice, typed: Sequence[int] = (), reason: str = "", secret: bool = False
) -> None:
    results = throw(rec, dice, typed)
    total = sum(results) + dice.modifier
    working = " + ".join(map(str, results)) + (f", {french.signed(dice.modifier)}" if dice.modifier else "")
    details = f" ({working})" if dice.count > 1 or dice.modifier else ""
    purpose = f" pour « {reason} »" if reason else ""
    rec.note(dice=str(dice), results=results, total=total, public=not secret)
    rec.say(
        f"{name} lance {dice}{by_hand(typed)}{purpose} : {french.number(total)}{details}.",
        # An MJ's secret is the role's, and stays behind if they become a player again.
        to=EVERYONE if not secret else MJ_ONLY if rec.seat.is_mj else only(rec.seat.pk),
    )
