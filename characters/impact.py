"""What losing some cards would change, told before they leave."""

from collections.abc import Sequence

from characters import figures
from characters.models import Character, Copy
from rulebook import french
from rulebook.house import HouseRules


def of_losing(character: Character, copies: Sequence[Copy], rules: HouseRules) -> list[str]:
    before = figures.deck_statuses([character], rules)[character.pk]
    after = figures.deck_statuses([character], rules, without=[copy.pk for copy in copies])[character.pk]
    sentences = []
    for old, new in zip(before, after, strict=True):
        name = "Ton deck" if len(after) == 1 else f"Ton deck « {new.deck.name} »"
        if new.legality.size != old.legality.size:
            verdict = "" if new.legality.legal else f" et sera illégal : {', '.join(new.legality.fixes)}"
            sentences.append(f"{name} passera à {new.legality.size}/{new.legality.minimum}{verdict}.")
        if new.ally_absent and not old.ally_absent:
            sentences.append(f"{name} ne sera plus jouable sans son allié.")
    return [french.typeset(sentence) for sentence in sentences]
