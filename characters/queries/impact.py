"""What losing some cards would change, told before they leave."""

from collections import Counter
from collections.abc import Iterator, Sequence

from characters.models import Character, Copy
from characters.queries import figures, knowledge
from rulebook import french
from rulebook.house import HouseRules
from rulebook.knowledge import LABELS
from rulebook.terms import Zone

_SUBJECTS_TOLD = 3


def of_losing(
    character: Character, copies: Sequence[Copy], rules: HouseRules, *, to_mj: bool = False
) -> list[str]:
    """Said to the character's player, or else to the MJ, in a fixed number of queries."""
    if not copies:
        return []
    whose = french.of(character.name)
    sentences = [
        *_decks(character, copies, rules, f"Le deck {whose}" if to_mj else "Ton deck"),
        *_bonuses(character, copies, f"{character.name} perdra" if to_mj else "Tu perdras"),
        *_knowledge(character, copies, f"Les connaissances {whose}" if to_mj else "Tes connaissances"),
    ]
    return [french.typeset(sentence) for sentence in sentences]


def _decks(character: Character, copies: Sequence[Copy], rules: HouseRules, deck: str) -> Iterator[str]:
    if not any(copy.decks or copy.zone == Zone.BARDA for copy in copies):
        return
    before = figures.deck_statuses([character], rules)[character.pk]
    after = figures.deck_statuses([character], rules, without=[copy.pk for copy in copies])[character.pk]
    for old, new in zip(before, after, strict=True):
        name = deck if len(after) == 1 else f"{deck} « {new.deck.name} »"
        if new.legality.size != old.legality.size:
            verdict = "" if new.legality.legal else f" et sera illégal : {', '.join(new.legality.fixes)}"
            yield f"{name} passera à {new.legality.size}/{new.legality.minimum}{verdict}."
        if new.ally_absent and not old.ally_absent:
            yield f"{name} ne sera plus jouable sans son allié."


def _bonuses(character: Character, copies: Sequence[Copy], will_lose: str) -> Iterator[str]:
    pairs = list(zip(*(each.sums for each in figures.before_and_after(character, copies)), strict=True))
    now = Counter({old.label: old.total - new.total for old, new in pairs})
    later = Counter({old.label: old.coming - new.coming for old, new in pairs}) - now
    for lost, when in ((now, ""), (later, " au prochain scénario")):
        if parts := [f"{points} en {label}" for label, points in lost.most_common() if points > 0]:
            yield f"{will_lose} {french.listing(parts)}{when}."


def _knowledge(character: Character, copies: Sequence[Copy], known: str) -> Iterator[str]:
    after = {row.key: row.level for row in knowledge.rows(character, without=[copy.pk for copy in copies])}
    falling = [row for row in knowledge.rows(character) if after.get(row.key, 0) < row.level]
    for row in falling[:_SUBJECTS_TOLD]:
        level = LABELS[after.get(row.key, 0)]
        yield f"{known} ({row.name}) passeront de « {row.label} » à « {level} »."
    if others := len(falling[_SUBJECTS_TOLD:]):
        yield f"Elles baisseront aussi sur {french.count(others, 'autre sujet', 'autres sujets')}."
