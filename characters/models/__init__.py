from characters.models.character import Character, Writings
from characters.models.exchanges import Answer, Recount, Trade
from characters.models.holdings import Copy, Deck
from characters.models.subjects import Subject
from characters.models.traits import Boon, Condition, Contact, Reputation, Skill, Timed, Title, Until
