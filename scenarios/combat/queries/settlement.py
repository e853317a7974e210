"""What one fighter has left to do after a fight. For their player and the MJ alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from campaigns.access import Viewer
from cards.models import Printing
from characters.models import Copy
from characters.queries import figures
from characters.queries.figures import DeckStatus
from rulebook import combat
from scenarios.combat.forms import CountForm
from scenarios.combat.models import Fight, Fighter, Piece, Place
from scenarios.combat.queries import fights
from scenarios.prep.models import ItemCard
from tables.models import Change, Entry


@dataclass(frozen=True)
class Choice:
    copy: Copy
    again: bool  # Another copy of the card before, offered once that one is ticked.


@dataclass
class Settlement:
    fighter: Fighter
    step: str = "done"  # Or count, losses, wait, loot, claim, cede.
    form: CountForm | None = None
    working: list[tuple[str, int]] = field(default_factory=list)
    owed: int = 0
    choices: list[Choice] = field(default_factory=list)
    spoils: list[Printing] = field(default_factory=list)
    others: str = ""  # Those whom this step waits for.
    claimants: list[tuple[UUID, str]] = field(default_factory=list)
    deck: DeckStatus | None = None
    prize: Printing | None = None  # The card won.


def of(viewer: Viewer, fighter: Fighter, fighters: Sequence[Fighter]) -> Settlement:
    fight, found = fighter.fight, Settlement(fighter, prize=_prize(fighter) if fighter.looted else None)
    claimants = [row for row in fighters if row.loot_rank and not fighter.won and not fight.has_enemy]
    if fighter.discarded is not None:
        found.working = combat.working(fighter.discarded, fighter.knocked_out, fighter.planeswalked)
    if fighter.owes_losses:
        found.form = CountForm(fighter)
        found.step = "count"
        if fighter.discarded is not None:
            found.step, found.owed = "losses", fights.cards_owed(fighter)
            found.choices = _choices(fighter, found.owed)
    elif fighter.loot_rank and fight.has_enemy:
        found.others = fights.names(fights.looting_before(fighter, fighters))
        found.step = "wait" if found.others and not viewer.is_mj else "loot"
        found.spoils = spoils(viewer, fight)
    elif fighter.loot_rank:
        found.step, found.others = "claim", fights.names([row for row in fighters if not row.won])
    elif claimants:
        found.step, found.others = "cede", fights.names(claimants)
        found.claimants = [(row.pk, row.character.name) for row in claimants]
        found.choices = [choice for choice in _choices(fighter, 1) if not choice.copy.lender_id]
    elif fighter.deck_id:
        statuses = figures.deck_statuses([fighter.character], viewer.rules)[fighter.character_id]
        found.deck = next((status for status in statuses if status.deck.pk == fighter.deck_id), None)
    return found


def _prize(fighter: Fighter) -> Printing | None:
    """The journal tells: it came with the entry that ended their looting, new or from a duel's loser."""
    looting = Change.objects.filter(subject=fighter.pk, op=Change.Op.SET, field="looted").values("entry")
    entries = Entry.objects.standing().filter(pk__in=looting, kind__in=("combat.loot", "combat.cede"))
    moved = Change.objects.filter(entry__in=entries, op__in=(Change.Op.CREATE, Change.Op.SET))
    copy = Copy.everything.filter(pk__in=moved.values("subject")).select_related("printing__card").first()
    return copy.printing if copy else None


def _choices(fighter: Fighter, most: int) -> list[Choice]:
    """Up to `most` copies of each card. Lands come last, and borrowed cards apart."""
    copies = fights.cards_played_with(fighter).select_related("printing__card")
    order = ("printing__card__is_basic", "printing__card__folded", "lender", "printing", "characteristic")
    alike: dict[object, list[Copy]] = {}
    for copy in copies.order_by(*order, "decks__len", "pk"):
        alike.setdefault((copy.printing_id, copy.lender_id, copy.characteristic), []).append(copy)
    return [Choice(copy, rank > 0) for same in alike.values() for rank, copy in enumerate(same[:most])]


def spoils(viewer: Viewer, fight: Fight) -> list[Printing]:
    """The MJ's cards that were on the table and are not taken. The MJ also gets the rest of the deck."""
    laid_out = fight.pieces.filter(fighter=None).exclude(place=Place.WAITING).select_related("printing__card")
    printings = [piece.printing for piece in laid_out if piece.taken < piece.quantity]
    if viewer.is_mj:
        printings += [row.printing for row in hidden_deck(fight)]
    return list(dict.fromkeys(printings))


def hidden_deck(fight: Fight) -> list[ItemCard]:
    """The prepared deck's cards that players have not been shown."""
    shown = Piece.objects.filter(fight=fight, fighter=None).values("printing")
    rows = ItemCard.objects.filter(item__fights=fight, role=ItemCard.Role.DECK).exclude(printing__in=shown)
    return list(rows.select_related("printing__card").order_by("printing__card__folded"))
