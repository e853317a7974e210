"""Worked examples. The situation is written here, and `rulebook` finds the answer."""

from typing import Any

from rulebook import bonuses, combat, creation, decks, dice, french, gap, harvest, prices, sharing, upgrades
from rulebook.house import HouseRules
from rulebook.terms import Characteristic, Upgrade


def _knight() -> dict[str, Any]:
    points = creation.propose(creation.Identity("Humain", "Chevalier")).points
    items, dexterity = 3, points[Characteristic.DEXTERITY]
    return {
        "base": french.listing(f"{points[which]} en {which.label}" for which in Characteristic),
        "items": items,
        "charisma": points[Characteristic.CHARISMA] + items * bonuses.CLASS_ITEM_CHARISMA,
        "in_reserve": dexterity + bonuses.IN_RESERVE,
        "in_barda": dexterity + bonuses.IN_BARDA,
    }


def _deck(in_skill: int, basics: int, others: int) -> dict[str, Any]:
    cards = [
        decks.DeckCard("compétence", in_skill=True, quantity=in_skill),
        decks.DeckCard("terrain", is_basic=True, is_land=True, quantity=basics),
        decks.DeckCard("autre", quantity=others),
    ]
    legality = decks.check(cards, colours="", minimum=decks.minimum_size(0, 0))
    return {"in_skill": in_skill, "basics": basics, "others": others, "legality": legality}


def _blow(power: int, roll: int, rules: HouseRules) -> dict[str, int]:
    return {"power": power, "roll": roll, "damage": dice.damage(power, roll, rules)}


def _loss(discarded: int, knocked_out: bool, planeswalked: bool) -> dict[str, Any]:
    lost = combat.cards_lost(discarded, knocked_out, planeswalked)
    return {"discarded": discarded, "knocked_out": knocked_out, "planeswalked": planeswalked, "lost": lost}


def under(rules: HouseRules) -> dict[str, Any]:
    price, odd_price, seniority, odd_size, purse, weeks, points = 150, 15, 3, 41, 100, 13, 6
    bought, mana_value = 2, 3
    return {
        "knight": _knight(),
        "minimum": {"seniority": seniority, "size": decks.minimum_size(seniority, 1, rules)},
        "half": {"size": odd_size, "needed": decks.half(odd_size)},
        "decks": [_deck(20, 16, 4), _deck(19, 17, 4)],
        "resale": {"price": odd_price, "paid": prices.resale(odd_price, barda=False)},
        "barda": {"price": price, "bought": prices.purchase(price, True), "sold": prices.resale(price, True)},
        "split": {"amount": purse, "shares": french.listing(map(french.gold, sharing.split(purse, 3)))},
        "blows": [_blow(power, roll, rules) for power, roll in ((3, 1), (5, 12), (7, 19))],
        "losses": [_loss(16, False, False), _loss(4, True, False), _loss(17, True, True)],
        "gap": {"weeks": weeks, "months": gap.months(weeks), "points": gap.harvest_points(weeks)},
        "lots": {"points": points, "sizes": french.listing(f"un de {n}" for n in harvest.lot_sizes(points))},
        "barda_xp": {
            "bought": bought,
            "mana_value": mana_value,
            "cost": upgrades.cost(Upgrade.BARDA, bought, mana_value, rules),
        },
    }
