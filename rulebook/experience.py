"""The XP earned at the end of a scenario."""

from rulebook import french
from rulebook.terms import Term


class Share(Term):
    PARTIAL = "partial", "Une partie"
    FULL = "full", "En entier"
    BEST = "best", "Meilleur joueur"


BASE = {Share.PARTIAL: 1, Share.FULL: 2, Share.BEST: 3}
FAILURE = 1
SUB_QUEST = 1
MISSION = 1
ADVISED_MOST = 5
_REASONS = {
    Share.PARTIAL: "une partie du scénario",
    Share.FULL: "le scénario",
    Share.BEST: "avoir le mieux joué",
}


def parts(
    share: Share, *, succeeded: bool, sub_quests: int = 0, mission: bool = False
) -> list[tuple[int, str]]:
    """The XP earned, each with what it is for."""
    earned = [(BASE[share], _REASONS[share]) if succeeded else (FAILURE, "un scénario manqué")]
    if sub_quests:
        earned.append((sub_quests * SUB_QUEST, french.count(sub_quests, "quête annexe", "quêtes annexes")))
    if mission:
        earned.append((MISSION, "sa mission"))
    return earned


def earned(share: Share, *, succeeded: bool, sub_quests: int = 0, mission: bool = False) -> int:
    return sum(xp for xp, _ in parts(share, succeeded=succeeded, sub_quests=sub_quests, mission=mission))
