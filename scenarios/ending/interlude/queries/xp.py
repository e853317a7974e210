from characters.models import Character, Copy
from rulebook import french
from rulebook.terms import Colour, Upgrade
from rulebook.upgrades import Purchase, Sheet
from scenarios.ending.models import Petition

COUNTERS = ("xp", "gold", "max_life", "life", "hand", "token_loyalty", "token_unlocked")


def sheet_of(character: Character) -> Sheet:
    counters = {name: getattr(character, name) for name in COUNTERS}
    return Sheet(
        **counters, colours=character.colours, classes=tuple(character.classes), upgrades=character.upgrades
    )


def for_barda(copy: Copy) -> Purchase:
    card = copy.printing.card
    return Purchase(Upgrade.BARDA, card.name, card.mana_value)


def named(purchase: Purchase) -> str:
    choice = (
        Colour(purchase.choice).label.lower() if purchase.upgrade == Upgrade.AMBITION else purchase.choice
    )
    return french.typeset(purchase.upgrade.label + (f" : {choice}" if choice else ""))


def awaits_consent(character: Character) -> bool:
    return character.petitions.filter(kind=Petition.Kind.CAREER, answered=False).exists()
