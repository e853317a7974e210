"""The card that each winner may take."""

from copy import copy as snapshot

from cards.models import Printing
from cards.picks import Pick
from characters import audiences
from characters.actions import holdings
from characters.models import Copy
from rulebook.terms import Origin
from scenarios.combat.actions import losses, steps
from scenarios.combat.models import Fight, Fighter, Piece, Place
from scenarios.combat.queries import fights
from scenarios.prep.models import ItemCard
from tables.journal import Recorder, action


def _check_entitled(rec: Recorder, fighter: Fighter) -> None:
    steps.at_stage(rec, fighter.fight, Fight.Stage.SETTLING)
    rec.require(fighter.loot_rank, f"{fighter.character.name} n’a pas de butin à prendre.")
    rec.rely(fighter, "settled")


def _done(rec: Recorder, fighter: Fighter, text: str, *, formality: bool = False) -> None:
    rec.set(fighter, looted=True)
    steps.tell(rec, fighter, text, formality=formality)
    steps.close_if_done(rec, fighter.fight)


@action("combat.loot")
def take(rec: Recorder, *, fighter: Fighter, printing: Printing) -> None:
    """One of the MJ's cards, from graveyard, exile or battlefield."""
    fight, character = fighter.fight, fighter.character
    _check_entitled(rec, fighter)
    rec.require(fight.has_enemy, "Après un duel, c’est le perdant qui remet la carte.")
    rec.rule(fighter.settled, "Le butin vient après les pertes.")
    first = fights.names(fights.looting_before(fighter, fights.roster(fight)))
    rec.rule(not first, f"Priorité à qui a combattu de bout en bout : {first}.")
    rec.rule(not printing.card.is_plane, "Une carte de plan ne se prend pas en butin.")
    fight.watch("@piece")
    prepared = list(Piece.objects.filter(fight=fight, fighter=None, printing__card=printing.card_id))
    laid_out = [piece for piece in prepared if piece.place != Place.WAITING]
    in_deck = ItemCard.objects.filter(
        item__fights=fight, role=ItemCard.Role.DECK, printing__card=printing.card_id
    )
    never_came = prepared and not laid_out and not in_deck.exists()
    rec.rule(not never_came, f"{printing.card.name} n’est jamais arrivé en renfort : ce n’est pas un butin.")
    if piece := next((piece for piece in laid_out if piece.taken < piece.quantity), None):
        rec.add(piece, "taken", 1)
    else:
        rec.rule(not laid_out, f"Quelqu’un a déjà pris {printing.card.name}.")
    copies = holdings.give(rec, character, [Pick(printing)], origin=Origin.LOOT)
    text = f"{character.name} prend {printing.card.name}."
    rec.say(text, to=holdings.readers(character, copies), about=character)
    _done(rec, fighter, "a choisi son butin.", formality=True)


@action("combat.pass")
def take_nothing(rec: Recorder, *, fighter: Fighter) -> None:
    _check_entitled(rec, fighter)
    _done(rec, fighter, "ne prend pas de carte.")


@action("combat.cede", final=True)
def cede(rec: Recorder, *, loser: Fighter, winner: Fighter, copy: Copy) -> None:
    """The loser of a duel hands over the card that a winner points at, and so shows nothing else."""
    _check_entitled(rec, winner)
    giver, taker = loser.character, winner.character
    opposed = loser.fight_id == winner.fight_id and not loser.won and not winner.fight.has_enemy
    rec.require(opposed, f"{giver.name} n’a pas perdu de duel contre {taker.name}.")
    rec.rule(loser.settled, "La carte se remet après les pertes.")
    rec.rule(fights.cards_played_with(loser).filter(pk=copy.pk).exists(), "La carte vient du deck joué.")
    holdings.check_not_fighting_with(rec, giver, [copy])
    readers = holdings.readers(giver, [copy]) | audiences.private(taker)
    before = snapshot(copy)
    holdings.transfer(rec, giver, taker, [copy])
    rec.say(f"{taker.name} prend {copy.printing.card.name} à {giver.name}.", to=readers, about=taker)
    losses.warn_if_illegal(rec, giver, [before])
    _done(rec, winner, f"a pris une carte à {giver.name}.")
