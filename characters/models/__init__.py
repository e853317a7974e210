from characters.models.character import Character, Writings
from characters.models.exchanges import Answer, Recount, Trade
from characters.models.holdings import Copy, Deck
from characters.models.traits import Condition, Reputation, Skill, Title

__all__ = [
    "Answer",
    "Character",
    "Condition",
    "Copy",
    "Deck",
    "Recount",
    "Reputation",
    "Skill",
    "Title",
    "Trade",
    "Writings",
]
