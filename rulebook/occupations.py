"""What a character does with the months between two scenarios."""

from rulebook import french
from rulebook.terms import Term


class Pursuit(Term):
    WORK = "work", "Travailler"
    NEGOTIATE = "negotiate", "Négocier"
    RESEARCH = "research", "Faire des recherches"
    EXPLORE = "explore", "Explorer les plans"
    PURIFY = "purify", "Se purifier"
    TEND = "tend", "Soigner sa réputation"
    TITLE = "title", "Obtenir un titre"
    TRAIN = "train", "S’entraîner"
    OTHER = "other", "Autre occupation"  # One that the MJ added.


# Training adds the base of the characteristic.
MONTHS = {
    Pursuit.WORK: 1,
    Pursuit.NEGOTIATE: 1,
    Pursuit.RESEARCH: 1,
    Pursuit.EXPLORE: 2,
    Pursuit.PURIFY: 2,
    Pursuit.TEND: 2,
    Pursuit.TITLE: 5,
    Pursuit.TRAIN: 1,
}
WAGE = 50
EXPLORED_PLANES = 1
EXPLORED_LANDS = 5
LEAST_REPUTATION = 1
MAY_TAKE_A_CARD = (Pursuit.TITLE, Pursuit.TRAIN)
RESULTS = {
    Pursuit.WORK: f"{french.gold(WAGE)} par mois.",
    Pursuit.NEGOTIATE: "Dis quelles cartes tu cherches, et le MJ t’en propose à l’achat.",
    Pursuit.RESEARCH: "Pose une question, et le MJ y répond.",
    Pursuit.EXPLORE: f"{EXPLORED_PLANES} carte de plan et {EXPLORED_LANDS} terrains de base.",
    Pursuit.PURIFY: "Tous tes PV, et un état durable en moins.",
    Pursuit.TEND: "+1 sur un plan où l’on te connaît déjà.",
    Pursuit.TITLE: "Un titre et son petit savoir-faire.",
    Pursuit.TRAIN: "+1 à la base d’une caractéristique, en un mois de plus que cette base.",
}


def months(pursuit: Pursuit, base: int = 0) -> int:
    return MONTHS[pursuit] + (base if pursuit == Pursuit.TRAIN else 0)
