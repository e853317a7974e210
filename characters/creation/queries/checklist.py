"""What the MJ still has to see to before a character's first scenario."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, F, Q

from characters.creation.actions.draft import identity_of
from characters.models import Character, Copy, Writings
from characters.queries import figures
from rulebook import abilities, creation, french
from rulebook.house import HouseRules
from rulebook.terms import Characteristic, Zone


@dataclass(frozen=True)
class Check:
    label: str
    passed: bool
    detail: str
    route: str  # Where to mend it; takes the character's id.


def of(party: Sequence[Character], rules: HouseRules) -> dict[UUID, list[Check]]:
    """Characteristic cards are compared among those who have played as many scenarios."""
    ids = [character.pk for character in party]
    decks = figures.deck_statuses(party, rules)
    with_mission = set(Writings.objects.filter(pk__in=ids).exclude(mission="").values_list("pk", flat=True))
    counts = (
        Copy.objects.filter(holder__in=ids, zone__in=(Zone.RESERVE, Zone.PLANES))
        .values_list("holder")
        .annotate(
            tagged=Count("pk", filter=~Q(characteristic="") & Q(lender=None)),
            native=Count("pk", filter=Q(plane=F("holder__home_plane")) & ~Q(plane="")),
        )
    )
    tagged = {holder: number for holder, number, _ in counts}
    native = {holder: number for holder, _, number in counts}
    checks = {}
    for character in party:
        peers = [each for each in party if each != character and each.seniority == character.seniority]
        home = native.get(character.pk, 0)
        checks[character.pk] = [
            *of_steps(character),
            Check("Mission", character.pk in with_mission, "", "characters:story"),
            _deck(decks[character.pk]),
            _characteristic_cards(tagged.get(character.pk, 0), [tagged.get(each.pk, 0) for each in peers]),
            Check("Cartes du plan d’origine", home > 0, french.count(home, "carte"), "characters:give_cards"),
        ]
    return checks


def of_steps(character: Character) -> list[Check]:
    """The checks that the player can see to alone."""
    return [_origins(character), _points(character), _token(character)]


def _origins(character: Character) -> Check:
    asks = creation.follow_ups(character.race, identity_of(character).class_name)
    needed = [
        ("couleurs", character.colours),
        ("plan d’origine", character.home_plane),
        ("tribu", character.tribe or not asks.needs_tribe),
        ("art magique", character.art or not asks.needs_art),
    ]
    missing = [name for name, given in needed if not given]
    detail = french.typeset(f"À préciser : {french.listing(missing)}") if missing else ""
    return Check("Origines", not missing, detail, "characters:origins")


def _points(character: Character) -> Check:
    total = sum(getattr(character, which) for which in Characteristic)
    remarks = []
    if total != creation.BASE_POINTS:
        remarks.append(f"{french.count(total, 'point')} au lieu de {creation.BASE_POINTS}")
    if character.defence > creation.USUAL_DEFENCE:
        remarks.append(f"défense de base inhabituelle ({character.defence})")
    return Check("Points de départ", not remarks, french.listing(remarks), "characters:points")


def _token(character: Character) -> Check:
    written = len(character.token_abilities)
    detail = f"{french.count(written, 'capacité')} sur {abilities.SLOTS}, loyauté {character.token_loyalty}"
    if character.token_loyalty not in abilities.USUAL_LOYALTY:
        detail += " (inhabituelle)"
    return Check("Jeton écrit", written == abilities.SLOTS, detail, "characters:token")


def _deck(decks: Sequence[figures.DeckStatus]) -> Check:
    if any(deck.playable for deck in decks):
        return Check("Deck légal", True, "", "characters:cards")
    if not any(deck.legality.size for deck in decks):
        return Check("Deck légal", False, "Le deck de départ reste à monter", "shops:starter")
    return Check("Deck légal", False, ", ".join(decks[0].legality.fixes), "characters:cards")


def _characteristic_cards(own: int, others: Sequence[int]) -> Check:
    target = max(others, default=0)
    detail = french.count(own, "carte")
    if target and own != target:
        detail += f", contre {target} pour le mieux doté des autres"
    elif own != creation.ADVISED_CHARACTERISTIC_CARDS:
        detail += f" ({creation.ADVISED_CHARACTERISTIC_CARDS} conseillées)"
    return Check("Cartes de caractéristique", own > 0 and target in (0, own), detail, "characters:cards")
