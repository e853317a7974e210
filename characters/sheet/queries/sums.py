"""The working behind each computed number of a sheet."""

from collections import Counter
from dataclasses import dataclass, field

from campaigns.access import Viewer
from characters import access
from characters.models import Boon, Character, Copy
from characters.queries import figures
from rulebook import bonuses, decks, french, upgrades
from rulebook.boons import Effect
from rulebook.terms import Upgrade, Zone
from tables.models import Change

Lines = list[tuple[str, int]]


@dataclass(frozen=True)
class Working:
    label: str
    start: tuple[str, int]
    parts: Lines
    total: int
    note: str = ""
    waiting: Lines = field(default_factory=list)  # Cards won or lost since the scenario started.
    next_total: int | None = None


def of(viewer: Viewer, character: Character, key: str) -> Working | None:
    """None for a number that does not exist, or whose working this person may not see."""
    if key in ("life", "hand"):
        return _capacity(character, key) if access.runs(viewer, character) else None
    if key == "deck":
        return _deck(viewer, character) if access.sees_belongings(viewer, character) else None
    computed = figures.figures([character], viewer.seat)[character.pk]
    found = {**computed.characteristics, "attack": computed.attack, "defence": computed.defence}.get(key)
    if found is None:
        return None
    start = ({"attack": "Force de base", "defence": "Défense de base"}.get(key, "Points de base"), found.base)
    if not access.runs(viewer, character):
        return Working(found.label, start, _grouped(_for_teammate(viewer, character, found)), found.total)
    if key not in computed.characteristics:
        note = "Seuls les éléments présents du barda comptent."
        return Working(found.label, start, _grouped(found.parts), found.total, note)
    waiting: Counter[str] = Counter()
    if character.frozen_bonuses is not None:
        waiting.update(computed.card_bonuses.get(key, []))
        waiting.subtract(character.frozen_bonuses.get(key, []))
    return Working(
        found.label,
        start,
        _grouped(found.parts),
        found.total,
        f"Une carte marquée vaut +{bonuses.IN_RESERVE} en deck ou en réserve, figé au début du scénario, "
        f"et +{bonuses.IN_BARDA} dans le barda, tout de suite.",
        [(name, number * bonuses.IN_RESERVE) for name, number in waiting.items() if number],
        found.coming,
    )


def _grouped(parts: Lines) -> Lines:
    return [
        (name if number == 1 else f"{number}{french.NBSP}× {name}", points * number)
        for (name, points), number in Counter(parts).items()
    ]


def _for_teammate(viewer: Viewer, character: Character, found: figures.Sum) -> Lines:
    """Names only the cards that the party can see; the rest is one line."""
    seen = Copy.objects.filter(holder=character, secret=False)
    if not viewer.rules.open_sheets:
        seen = seen.filter(zone=Zone.BARDA)
    allowed: Counter[str] = Counter()
    for name, zone in seen.values_list("printing__card__name", "zone"):
        in_barda = (
            [f"{name} (barda)", f"{name} (classe)"] if found.label not in ("Attaque", "Défense") else [name]
        )
        allowed.update(in_barda if zone == Zone.BARDA else [name])
    named, rest = [], 0
    for name, points in found.parts:
        allowed[name] -= 1
        if allowed[name] >= 0:
            named.append((name, points))
        else:
            rest += points
    return [*named, ("Autres cartes", rest)] if rest else named


def _capacity(character: Character, key: str) -> Working:
    label, name, upgrade, gain = {
        "life": ("PV maximum", "max_life", Upgrade.SANTE, upgrades.SANTE_LIFE),
        "hand": ("Main de départ", "hand", Upgrade.MENTAL, 1),
    }[key]
    # The house rules may have changed since creation, so the start is read from the journal.
    # A character who came from a file arrived with upgrades, bonus and malus, which are taken out of it.
    creations = Change.objects.filter(op=Change.Op.CREATE)
    birth = creations.get(subject=character.pk)
    brought = Boon.everything.filter(pk__in=creations.filter(entry=birth.entry_id).values("subject"))
    start = birth.after[name] - gain * birth.after["upgrades"].get(upgrade, 0)
    start -= sum(getattr(Effect(boon.effect), key) for boon in brought.filter(character=character))
    total = getattr(character, name)
    parts = [
        (boon.reason or "Bonus ou malus", getattr(Effect(boon.effect), key)) for boon in character.boons.all()
    ]
    parts += [(upgrade.label, gain)] * character.upgrades.get(upgrade, 0)
    parts.append(("Décision du MJ", total - start - sum(points for _, points in parts)))
    return Working(label, ("Au départ", start), _grouped([part for part in parts if part[1]]), total)


def _deck(viewer: Viewer, character: Character) -> Working:
    start, total = decks.minimum_size(0, 0), figures.minimum_deck(character, viewer.rules)
    step = decks.minimum_size(1, 0) - start
    parts = [
        (f"Ancienneté {character.seniority}", step * character.seniority),
        ("Fructifications", -step * character.upgrades.get(Upgrade.FRUCTIFICATION, 0)),
    ]
    parts.append(("Plancher de la campagne", total - start - sum(points for _, points in parts)))
    note = f"La moitié du deck doit entrer dans les compétences, soit {decks.half(total)} cartes sur {total}."
    return Working("Deck minimum", ("Au départ", start), [part for part in parts if part[1]], total, note)
