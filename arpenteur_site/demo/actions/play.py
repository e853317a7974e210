"""The demo's first scenario, played through to the end of its interlude."""

from arpenteur_site.demo import material
from arpenteur_site.demo.material import Cards
from cards import basics
from cards.models import Printing
from characters.models import Character, Contact, Copy, Trade
from characters.sheet.actions import traits
from characters.trades import actions as trades
from rulebook.experience import Share
from rulebook.occupations import Pursuit
from rulebook.terms import Characteristic, Upgrade
from rulebook.trials import Difficulty
from rulebook.upgrades import Purchase
from scenarios.combat.actions import end, loot, losses, start
from scenarios.combat.actions import fighters as fighter_actions
from scenarios.combat.queries import fights
from scenarios.ending.closing import actions as closing
from scenarios.ending.closing.queries import awards as award_queries
from scenarios.ending.interlude.actions import mj, occupations, upkeep, xp
from scenarios.play.actions import casting, dice, gifts, items, rewards, world
from scenarios.play.actions import scenario as scenario_actions
from scenarios.play.models import Attempt, PlayedCard
from scenarios.prep.models import Item, Scenario
from shops.actions import buying, selling, shops
from tables.journal import Actor

TELLING = (
    "Grizzik a escaladé la falaise la première, et soufflé le faux fanal. "
    "[[Maëlle la Fausse-Lanterne]] s’est rendue sans dire à qui elle livrait les cloches."
)
QUESTION = "Qui a fondu les cloches de la cathédrale ?"


def play(lead: Actor, scenario: Scenario, cards: Cards) -> None:
    party = list(scenario.campaign.characters.all())
    scenario_actions.start(lead, scenario=scenario, seated=party)
    met = {entry.name: entry for entry in scenario.campaign.world.all()}
    for told in material.world():
        if told.get("met"):
            world.reveal(lead, entry=met[told["name"]])
    traits.befriend(_player(party[0]), character=party[0], entry=met["Capitaine Orlo"])
    for item in scenario.items.filter(kind__in=[Item.Kind.QUEST, Item.Kind.SCENE]):
        items.reveal(lead, item=item)
    _shop(lead, scenario, party, cards)
    _climb(lead, scenario, party)
    _fight(lead, scenario, cards)
    _aftermath(lead, party, cards)
    for quest in scenario.items.filter(kind=Item.Kind.QUEST):
        rewards.reward(lead, item=quest, recipients=party)
    awards = [
        award_queries.Award(one.pk, Share.BEST if one == party[2] else Share.FULL, sub_quests=1, reputation=1)
        for one in party
    ]
    closing.close(lead, scenario=scenario, succeeded=True, weeks=8, awards=awards)
    Scenario.objects.filter(pk=scenario.pk).update(telling=TELLING)
    _interlude(lead, party)
    _trade(party, cards)


def _player(character: Character) -> Actor:
    assert character.seat is not None
    return Actor(character.seat)


def _held(character: Character, card: Printing) -> Copy:
    """A copy of this card, from outside the decks if there is one."""
    return character.copies.filter(printing=card).order_by("decks", "-created_at")[0]


def _shop(lead: Actor, scenario: Scenario, party: list[Character], cards: Cards) -> None:
    """A purchase, a sale and a theft."""
    knight, ranger, rogue, _ = party
    forge, apothecary = (scenario.shops.get(kind=kind) for kind in ("armoury", "apothecary"))
    for shop in (forge, apothecary):
        shops.toggle(lead, shop=shop, is_open=True)
    buying.buy(_player(knight), stock=forge.stock.get(printing=cards["Écu de bois flotté"]), character=knight)
    selling.sell(
        _player(ranger), shop=forge, character=ranger, copy=_held(ranger, cards["Arc de saule gris"])
    )
    buying.steal(lead, stock=apothecary.stock.get(printing=cards["Huile de tempête"]), character=rogue)
    for shop in (forge, apothecary):
        shops.toggle(lead, shop=shop, is_open=False)


def _climb(lead: Actor, scenario: Scenario, party: list[Character]) -> None:
    test = scenario.items.get(kind=Item.Kind.TEST)
    dice.ask(
        lead,
        campaign=scenario.campaign,
        characters=party,
        item=test,
        characteristic=test.characteristic,
        difficulty=Difficulty(test.die),
        label=test.title,
    )
    for character, die in zip(party, (2, 4, 1, 6), strict=True):
        dice.answer(
            _player(character), attempts=list(Attempt.objects.filter(character=character)), typed=[die]
        )


def _fight(lead: Actor, scenario: Scenario, cards: Cards) -> None:
    start.start(lead, item=scenario.items.get(kind=Item.Kind.FIGHT))
    fight = scenario.fights.get()
    fighters = list(fight.fighters.all())
    for fighter, life in zip(fighters, (9, 13, 6, 11), strict=True):
        fighter_actions.set_life(lead, fighter=fighter, life=life)
    end.finish(lead, fight=fight, outcome="won")
    for fighter, discarded in zip(fighters, (5, 9, 12, 4), strict=True):
        losses.count(lead, fighter=fighter, discarded=discarded)
        if owed := fights.cards_owed(fighter):
            lands = fights.cards_played_with(fighter).filter(printing__card__is_basic=True)
            losses.give_back(lead, fighter=fighter, copies=list(lands[:owed]))
    loot.take(lead, fighter=fighters[2], printing=cards["Naufrageur"])
    losses.close(lead, fight=fight)


def _aftermath(lead: Actor, party: list[Character], cards: Cards) -> None:
    """A card played out of combat, and what each takes away from the evening."""
    knight, ranger, rogue, wizard = party
    casting.cast(
        _player(ranger),
        character=ranger,
        copy=_held(ranger, cards["Sève réparatrice"]),
        sources=[_held(ranger, basics.land("G"))],
        intent=f"Je soigne {rogue.name}.",
    )
    gifts.life(lead, recipients=[rogue], delta=4, played=PlayedCard.objects.get(character=ranger))
    gifts.whisper(lead, recipients=[knight], text="Maëlle porte au cou la clé de ton phare.")
    gifts.condition(lead, recipients=[wizard], name="Acouphène", effect="Entend des cloches sous l’eau")
    gifts.condition(
        lead, recipients=[rogue], name="Marque du Bourdon", effect="Il sait où elle est", visibility="mj"
    )
    gifts.title(lead, recipients=[knight], name="Amie de la capitainerie", skills="Piloter dans la passe")
    contact = {"plane": knight.home_plane, "name": "Le vieux Pétrel", "note": "Grand-père du mousse sauvé."}
    traits.add(_player(knight), character=knight, model=Contact, fields=contact)


def _interlude(lead: Actor, party: list[Character]) -> None:
    """Three players have filled in their form. The first one's is left to try."""
    mj.add_pastime(lead, campaign=party[0].campaign, name="Pêcher la nacre", months=2, gold=130)
    choices = [
        (Characteristic.LUCK, [Upgrade.SANTE, Upgrade.FRUCTIFICATION], Pursuit.WORK, ""),
        (Characteristic.CHARISMA, [Upgrade.PUISSANCE], Pursuit.TITLE, "Reine des gouttières"),
        (Characteristic.INTELLECT, [Upgrade.MENTAL], Pursuit.EXPLORE, ""),
    ]
    for character, (point, upgrades, pursuit, subject) in zip(party[1:], choices, strict=True):
        player = _player(character)
        upkeep.settle(player, character=character, points=[point], pay=True)
        xp.spend(player, character=character, basket=[Purchase(upgrade) for upgrade in upgrades])
        occupations.begin(player, character=character, pursuit=pursuit, subject=subject)
        if pursuit == Pursuit.WORK:
            occupations.begin(player, character=character, pursuit=Pursuit.RESEARCH, detail=QUESTION)
        occupations.rest(player, character=character)


def _trade(party: list[Character], cards: Cards) -> None:
    """One exchange made, and one that waits for its answer."""
    _, ranger, rogue, wizard = party
    bird = _held(wizard, cards["Cormoran pêcheur"])
    trades.propose(_player(wizard), proposer=wizard, recipient=ranger, copies=[bird], asked_gold=15)
    trades.accept(_player(ranger), trade=Trade.objects.get(proposer=wizard))
    phial = _held(rogue, cards["Fiole de brume"])
    trades.propose(
        _player(rogue), proposer=rogue, recipient=wizard, copies=[phial], asked_gold=40, message="Prix d’ami."
    )
