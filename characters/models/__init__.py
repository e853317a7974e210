from characters.models.character import Character, Writings
from characters.models.holdings import Copy, Deck
from characters.models.traits import Condition, Reputation, Skill, Title

__all__ = ["Character", "Condition", "Copy", "Deck", "Reputation", "Skill", "Title", "Writings"]
