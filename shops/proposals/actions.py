from collections import defaultdict
from collections.abc import Sequence

from cards.picks import Pick
from characters import audiences
from characters.actions import holdings
from characters.models import Character, Deck
from characters.queries import figures
from rulebook import bonuses, french
from rulebook.terms import Origin
from shops.proposals.queries.starter import DeckLine, is_served
from tables.journal import Recorder, action

DECK_NAME = "Deck de départ"


@action("shops.starter")
def hand_starter(
    rec: Recorder, *, character: Character, lines: Sequence[DeckLine], others: Sequence[Pick] = ()
) -> None:
    """`lines` carry the MJ's own tags; `others` get suggested ones. An empty deck is filled, not doubled."""
    groups: dict[tuple[bool, str], list[Pick]] = defaultdict(list)
    for line in lines:
        card = line.printing.card
        if line.quantity:
            allowed = not line.characteristic or bonuses.may_carry_characteristic(card.types)
            rec.rule(allowed, f"{card.name} ne peut pas porter de caractéristique.")
            groups[line.in_skill and not (card.is_basic or card.is_plane), line.characteristic].append(
                Pick(line.printing, line.quantity)
            )
    rec.require(groups or others, "Ce deck est vide.")
    character.watch("@cards")
    rec.rule(not is_served(character), f"{character.name} a déjà reçu un deck de départ.")
    statuses = figures.deck_statuses([character], character.campaign.rules)[character.pk]
    empty = [status.deck for status in statuses if not status.legality.size and not status.deck.ally_id]
    deck = empty[0] if empty else rec.create(Deck(character=character, name=DECK_NAME))
    rec.rely(deck)
    copies = holdings.give(rec, character, others, origin=Origin.START, decks=[deck.pk])
    for (in_skill, characteristic), picks in groups.items():
        tags = {"in_skill": in_skill, "characteristic": characteristic, "reviewed": True}
        copies += holdings.give(rec, character, picks, origin=Origin.START, decks=[deck.pk], **tags)  # type: ignore[arg-type]
    statuses = figures.deck_statuses([character], character.campaign.rules)[character.pk]
    legality = next(status.legality for status in statuses if status.deck == deck)
    rec.rule(legality.legal, f"Ce deck n’est pas légal : {', '.join(legality.fixes)}.")
    to = audiences.private(character) if character.is_draft else audiences.belongings(character)
    planes = sum(copy.printing.card.is_plane for copy in copies)
    told = french.count(len(copies) - planes, "carte")
    told += f", et {french.count(planes, 'carte de plan', 'cartes de plan')}" if planes else ""
    rec.say(f"{character.name} reçoit son deck de départ : {told}.", to=to, about=character)
