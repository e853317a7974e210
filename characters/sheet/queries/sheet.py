"""A sheet as one reader may see it. What they may not is absent, so no template can leak it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaigns.access import Viewer
from characters import access
from characters.models import Character, Copy, Writings
from characters.queries import figures, knowledge, skills
from characters.sheet import chart
from characters.sheet.queries import traits
from characters.token import queries
from rulebook import bonuses, decks, french
from rulebook.boons import Effect
from rulebook.terms import BardaState, Characteristic, Upgrade, Weight, Zone

Record = dict[str, Any]
_PUBLIC = (
    *("pk", "name", "sex", "race", "tribe", "classes", "art", "weapons", "gains", "gives_up", "colours"),
    *("home_plane", "visited_planes", "portrait_id", "life", "max_life", "hand", "seniority"),
    *("mission_public", "status", "is_draft", "is_active", "in_fight"),
)


@dataclass(frozen=True)
class Score:
    key: str
    label: str
    base: int
    total: int
    next_total: int | None


@dataclass(frozen=True)
class Belongings:
    """For the owner and the MJ, and for the party when sheets are open."""

    gold: int
    minimum_deck: int
    minimum_in_skill: int
    cards: int
    plane_cards: int
    aside: int
    knowledge: list[knowledge.Row]


@dataclass(frozen=True)
class Private:
    xp: int
    upgrades: list[tuple[str, int]]
    boons: list[tuple[Effect, str]]


@dataclass(frozen=True)
class Front:
    """What play needs."""

    who: Record
    runs: bool  # The reader is its player, or the MJ.
    shows_cards: bool
    characteristics: list[Score]
    attack: Score
    defence: Score
    token: queries.Face
    conditions: list[Record]
    titles: list[Record]
    competences: list[list[skills.Competence]]
    barda: list[Record]


@dataclass(frozen=True)
class Sheet(Front):
    chart: chart.Chart
    planes: list[Record]  # Each plan's réputation and contacts.
    writings: Writings
    shows_mission: bool
    belongings: Belongings | None
    private: Private | None


def texts(character: Character, fields: Collection[str]) -> Writings:
    """The character's prose with only these fields filled in. It is for reading, never for saving."""
    found = Writings.objects.filter(pk=character.pk).values(*fields).get() if fields else {}
    return Writings(character_id=character.pk, **found)


def visible_copies(viewer: Viewer, character: Character) -> QuerySet[Copy]:
    """For someone who sees the character's belongings."""
    copies = character.copies.all()
    return copies if access.runs(viewer, character) else copies.filter(secret=False)


def front(viewer: Viewer, character: Character) -> Front:
    readable = _readable(viewer, character, viewer.is_mj)
    return _front(viewer, character, traits.fetch(character.pk, readable, traits.IN_PLAY))


def read(viewer: Viewer, character: Character, *, for_player: bool = False) -> Sheet:
    """`for_player` leaves out what only the MJ knows, for a page that the MJ hands over."""
    readable = _readable(viewer, character, viewer.is_mj and not for_player)
    rows = traits.fetch(character.pk, readable, traits.ALL)
    first = _front(viewer, character, rows)
    scores = first.characteristics
    return Sheet(
        **vars(first),
        chart=chart.of([score.base for score in scores], [score.total for score in scores]),
        planes=_planes(rows["reputations"], rows["contacts"]),
        writings=Writings(character_id=character.pk, **rows["writings"][0]),
        shows_mission="mission" in readable,
        belongings=_belongings(viewer, character, rows["counts"]) if first.shows_cards else None,
        private=_private(character, rows["boons"]) if first.runs else None,
    )


def _readable(viewer: Viewer, character: Character, is_mj: bool) -> list[str]:
    rights = [
        (True, ["party"]),
        (character.mission_public, ["mission"]),
        (access.sees_belongings(viewer, character), ["history", "contacts"]),
        (access.runs(viewer, character), ["owner", "secrets", "mission", "notes", "wishes"]),
        (is_mj, ["mj", "mj_notes"]),
    ]
    return [name for allowed, names in rights if allowed for name in names]


def _front(viewer: Viewer, character: Character, rows: traits.Rows) -> Front:
    runs, shows_cards = access.runs(viewer, character), access.sees_belongings(viewer, character)
    barda = rows["barda"]
    for item in barda:
        item["state"] = BardaState(item["barda_state"])
        tag = "" if item["lender_id"] else item["characteristic"]
        item["bonus"] = tag and f"{Characteristic(tag).label} +{bonuses.IN_BARDA}"
    computed = figures.figures([character], viewer.seat)[character.pk]
    return Front(
        who={name: getattr(character, name) for name in _PUBLIC}
        | {"weight": Weight(character.weight).label, "standing": Character.Status(character.status).label},
        runs=runs,
        shows_cards=shows_cards,
        characteristics=[_score(key, each, runs) for key, each in computed.characteristics.items()],
        attack=_score("attack", computed.attack, runs),
        defence=_score("defence", computed.defence, runs),
        token=queries.of(character, whole=shows_cards),
        conditions=rows["conditions"],
        titles=rows["titles"],
        competences=_competences(rows, barda),
        barda=barda,
    )


def _score(key: str, computed: figures.Sum, runs: bool) -> Score:
    # What is coming at the next scenario would give a secret gain away.
    return Score(key, computed.label, computed.base, computed.total, computed.next_total if runs else None)


def _competences(rows: traits.Rows, barda: list[Record]) -> list[list[skills.Competence]]:
    present = [item for item in barda if item["state"] == BardaState.PRESENT]
    return skills.by_source(
        skills.gather(
            own=[(each["source"], each["text"]) for each in rows["skills"]],
            titles=[(each["name"], each["skills"]) for each in rows["titles"]],
            barda=[(each["name"], each["skills"]) for each in present],
        )
    )


def _planes(reputations: list[Record], contacts: list[Record]) -> list[Record]:
    points = {each["plane"]: each["points"] for each in reputations if each["points"]}
    return [
        {
            "name": plane,
            "points": points.get(plane, 0),
            "contacts": [contact for contact in contacts if contact["plane"] == plane],
        }
        for plane in sorted({*points, *(contact["plane"] for contact in contacts)}, key=french.fold)
    ]


def _belongings(viewer: Viewer, character: Character, groups: list[Record]) -> Belongings:
    counts = [(each["plane"], each["zone"], each["number"]) for each in groups]
    zones: Counter[str] = Counter()
    for _, zone, number in counts:
        zones[zone] += number
    minimum = figures.minimum_deck(character, viewer.rules)
    return Belongings(
        gold=character.gold,
        minimum_deck=minimum,
        minimum_in_skill=decks.half(minimum),
        cards=zones[Zone.RESERVE],
        plane_cards=zones[Zone.PLANES],
        aside=zones[Zone.ASIDE],
        knowledge=knowledge.plane_rows(counts),
    )


def _private(character: Character, boons: list[Record]) -> Private:
    return Private(
        xp=character.xp,
        upgrades=[(upgrade.label, character.upgrades.get(upgrade, 0)) for upgrade in Upgrade],
        boons=[(Effect(boon["effect"]), boon["reason"]) for boon in boons],
    )
