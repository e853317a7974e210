from django.db.models import QuerySet

from cards.models import Printing
from cards.picks import Pick
from characters.models import Character, Copy, Deck, Recount


def pile(character: Character, deck: Deck | None) -> QuerySet[Copy]:
    """What should be in hand, the copies that matter least first."""
    held = character.copies.filter(decks__contains=[deck.pk]) if deck else character.copies.all()
    return held.select_related("printing__card").order_by("-zone", "decks", "characteristic", "-created_at")


def surplus(recount: Recount) -> list[Pick]:
    printings = (
        Printing.objects.filter(pk__in=recount.surplus).select_related("card").order_by("card__folded")
    )
    return [Pick(printing, recount.surplus[str(printing.pk)]) for printing in printings]
