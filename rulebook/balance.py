"""Where a party's members overlap, and what none of them covers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rulebook import creation, french
from rulebook.classes import Role
from rulebook.terms import Characteristic, Colour

# Below this, even the party's best fails half of the moyen tests (D6) or more.
STRONG = 4


@dataclass(frozen=True)
class Member:
    name: str
    colours: str
    home_plane: str
    classes: Sequence[str]
    art: str
    characteristics: Mapping[str, int]


def overlaps(party: Sequence[Member]) -> list[str]:
    traits: list[tuple[str, Callable[[Member], Iterable[str]]]] = [
        ("Couleur partagée", lambda member: [Colour(letter).label for letter in member.colours]),
        ("Même plan d’origine", lambda member: [member.home_plane]),
        ("Même classe", lambda member: {creation.class_of(name).name for name in member.classes}),
        ("Même art magique", lambda member: [member.art]),
        ("Même point fort", _strengths),
    ]
    found = []
    for heading, values in traits:
        groups: dict[str, tuple[str, list[str]]] = {}
        for member in party:
            for value in filter(None, values(member)):
                groups.setdefault(french.fold(value), (value, []))[1].append(member.name)
        found += [
            french.typeset(f"{heading}, {value} : {french.listing(names)}.")
            for value, names in groups.values()
            if len(names) > 1
        ]
    return found


def holes(party: Sequence[Member]) -> list[str]:
    if not party:
        return []
    colours = "".join(member.colours for member in party)
    roles = {role for member in party for name in member.classes for role in creation.class_of(name).roles}
    weak = [which for which in Characteristic if all(m.characteristics[which] < STRONG for m in party)]
    missing = [
        ("Personne ne joue", [colour.label.lower() for colour in Colour if colour not in colours]),
        (f"Personne n’atteint {STRONG} en", [which.label for which in weak]),
        ("Aucune classe ne couvre", [role.label for role in Role if role not in roles]),
    ]
    return [f"{opening} {french.listing(items, 'ni')}." for opening, items in missing if items]


def _strengths(member: Member) -> list[str]:
    best = max(STRONG, *member.characteristics.values())
    return [which.label for which in Characteristic if member.characteristics[which] == best]
