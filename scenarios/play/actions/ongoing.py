"""Summons, enchantments and timed états, which stay in view until their end."""

from collections.abc import Collection, Sequence

from characters import audiences
from characters.actions import effects
from characters.models import Character, Condition, Until
from scenarios.play.models import PlayedCard
from tables.audience import EVERYONE
from tables.journal import Recorder, action

Lasting = Condition | PlayedCard


def standing(rec: Recorder, characters: Sequence[Character], ends: Collection[str]) -> list[Lasting]:
    for character in characters:
        character.watch("@timed")
    wanted = {"character__in": characters, "until__in": ends}
    return [*Condition.objects.filter(**wanted), *PlayedCard.objects.filter(**wanted)]


def end(rec: Recorder, rows: Sequence[Lasting]) -> None:
    for row in rows:
        if isinstance(row, Condition):
            effects.remove_condition(rec, row)
        else:
            rec.set(row, until="")
            _tell(rec, row, "prend fin")


def _tell(rec: Recorder, row: Lasting, what: str) -> None:
    who = row.character
    if isinstance(row, Condition):
        name, to = row.name, audiences.of_condition(who, row.visibility)
    else:
        name, to = row.printing.card.name, audiences.private(who) if row.secret else EVERYONE
    rec.say(f"{who.name} : « {name} » {what}.", to=to, about=who)


@action("play.ongoing")
def set_end(rec: Recorder, *, row: Lasting, until: str) -> None:
    """With no `until`, it ends now."""
    rec.require(row.until, "Cela a déjà pris fin.")
    if not until:
        end(rec, [row])
    elif rec.set(row, until=until):
        _tell(rec, row, f"dure {Until(until).label.lower()}")
