"""The demo's first scenario, played through to the end of its interlude."""

from arpenteur_site.demo.material import Cards
from characters.models import Character
from rulebook.experience import Share
from rulebook.occupations import Pursuit
from rulebook.terms import Characteristic, Upgrade
from rulebook.trials import Difficulty
from rulebook.upgrades import Purchase
from scenarios.combat import queries as fights
from scenarios.combat.actions import finishing, loot, losses, stances, starting
from scenarios.ending.closing import actions as closing
from scenarios.ending.interlude.actions import living, occupying, spending
from scenarios.play import gifts, revealing, rewards, rolling, running
from scenarios.play.models import Attempt
from scenarios.prep.models import Item, Scenario
from shops import actions as shops
from tables.journal import Actor

TELLING = (
    "Grizzik a escaladé la falaise la première, et soufflé le faux fanal. "
    "[[Maëlle la Fausse-Lanterne]] s’est rendue sans dire à qui elle livrait les cloches."
)


def play(lead: Actor, scenario: Scenario, cards: Cards) -> None:
    party = list(scenario.campaign.characters.all())
    running.start(lead, scenario=scenario, seated=party)
    for item in scenario.items.filter(kind__in=[Item.Kind.QUEST, Item.Kind.SCENE]):
        revealing.reveal(lead, item=item)
    _shop(lead, scenario, party[0], cards)
    _climb(lead, scenario, party)
    _fight(lead, scenario, cards)
    gifts.condition(lead, recipients=party[3:], name="Acouphène", effect="Entend des cloches sous l’eau")
    for quest in scenario.items.filter(kind=Item.Kind.QUEST):
        rewards.reward(lead, item=quest, recipients=party)
    awards = [
        closing.Award(one.pk, Share.BEST if one == party[2] else Share.FULL, sub_quests=1, reputation=1)
        for one in party
    ]
    closing.close(lead, scenario=scenario, succeeded=True, weeks=8, awards=awards)
    Scenario.objects.filter(pk=scenario.pk).update(telling=TELLING)
    _interlude(party)


def _player(character: Character) -> Actor:
    assert character.seat is not None
    return Actor(character.seat)


def _shop(lead: Actor, scenario: Scenario, customer: Character, cards: Cards) -> None:
    shop = scenario.shops.get(kind="armoury")
    shops.toggle(lead, shop=shop, is_open=True)
    shops.buy(
        _player(customer), stock=shop.stock.get(printing=cards["Écu de bois flotté"]), character=customer
    )
    shops.toggle(lead, shop=shop, is_open=False)


def _climb(lead: Actor, scenario: Scenario, party: list[Character]) -> None:
    test = scenario.items.get(kind=Item.Kind.TEST)
    rolling.ask(
        lead,
        campaign=scenario.campaign,
        characters=party,
        item=test,
        characteristic=test.characteristic,
        difficulty=Difficulty(test.die),
        label=test.title,
    )
    for character, die in zip(party, (2, 4, 1, 6), strict=True):
        rolling.answer(
            _player(character), attempts=list(Attempt.objects.filter(character=character)), typed=[die]
        )


def _fight(lead: Actor, scenario: Scenario, cards: Cards) -> None:
    starting.start(lead, item=scenario.items.get(kind=Item.Kind.FIGHT))
    fight = scenario.fights.get()
    fighters = list(fight.fighters.all())
    for fighter, life in zip(fighters, (9, 13, 6, 11), strict=True):
        stances.set_life(lead, fighter=fighter, life=life)
    finishing.finish(lead, fight=fight, outcome="won")
    for fighter, discarded in zip(fighters, (5, 9, 12, 4), strict=True):
        losses.count(lead, fighter=fighter, discarded=discarded)
        if owed := fights.cards_owed(fighter):
            lands = fights.cards_played_with(fighter).filter(printing__card__is_basic=True)
            losses.give_back(lead, fighter=fighter, copies=list(lands[:owed]))
    loot.take(lead, fighter=fighters[2], printing=cards["Naufrageur"])
    losses.close(lead, fight=fight)


def _interlude(party: list[Character]) -> None:
    """Three players have filled in their form. The first one's is left to try."""
    choices = [
        (Characteristic.LUCK, [Upgrade.SANTE, Upgrade.FRUCTIFICATION], Pursuit.WORK, ""),
        (Characteristic.CHARISMA, [Upgrade.PUISSANCE], Pursuit.TITLE, "Reine des gouttières"),
        (Characteristic.INTELLECT, [Upgrade.MENTAL], Pursuit.EXPLORE, ""),
    ]
    for character, (point, upgrades, pursuit, subject) in zip(party[1:], choices, strict=True):
        player = _player(character)
        living.settle(player, character=character, points=[point], pay=True)
        spending.spend(player, character=character, basket=[Purchase(upgrade) for upgrade in upgrades])
        occupying.begin(player, character=character, pursuit=pursuit, subject=subject)
        occupying.rest(player, character=character)
