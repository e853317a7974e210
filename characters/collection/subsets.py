"""« Dans les compétences de… » and « Dans la pile de… », for the card search."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial

from django.db.models import Q

from cards.filters import Filters
from cards.models import Card
from cards.subsets import Subset
from characters import tagging
from characters.models import Character
from rulebook import french
from tables.models import Seat, User


def _is_skilled(character: Character, written: Callable[[], list[str]], card: Card) -> bool:
    return tagging.likely_in_skill(character, card, written())


def of_characters(user: User, seat: Seat | None) -> Iterator[Subset]:
    seats = Seat.objects.filter(removed=False)
    seats = seats.filter(pk=seat.pk) if seat else seats.held_by(user)
    theirs = Q(seat__in=seats) | Q(campaign__table__in=seats.filter(is_mj=True).values("table"))
    playing = Character.objects.filter(theirs, status__in=(Character.Status.ACTIVE, Character.Status.DRAFT))
    found = list(playing.exclude(name="").select_related("campaign").order_by("name"))
    bearers = Counter(one.name for one in found)
    for one in found:
        whose = french.of(one.name) + (f" ({one.campaign.name})" if bearers[one.name] > 1 else "")
        usable = Filters(within=one.colours).on_cards()
        skilled = partial(_is_skilled, one, cache(partial(tagging.written_skills, one)))
        yield Subset(f"skill:{one.pk}", f"Dans les compétences {whose}", usable, skilled)
        held = Q(pk__in=one.copies.values("printing__card"))
        yield Subset(f"pile:{one.pk}", f"Dans la pile {whose}", held, is_real=True)
