"""A fight as one person may see it, in a fixed number of queries."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Q

from campaigns.access import Viewer
from characters import access as characters
from characters.models import Character
from characters.queries import figures
from characters.queries.figures import DeckStatus, Summary
from rulebook import abilities, french
from scenarios.combat.models import ENEMY, Fight, Fighter, Piece, Place
from scenarios.combat.queries import fights
from scenarios.play.queries import presence

Stance = Fighter.Stance
_PUBLIC = (
    *("pk", "position", "side", "stake", "stance", "skips", "token", "loyalty", "took_part", "won"),
    *("planeswalked", "is_standing", "poison"),
)


@dataclass(frozen=True)
class Ability:
    slot: int
    cost: str
    text: str


@dataclass
class Hero:
    """What the whole party knows of a fighter; then, for their player and the MJ, their decks."""

    pk: UUID
    position: int
    side: int
    stake: str
    stance: str
    skips: int
    token: str
    loyalty: int
    poison: int
    took_part: bool
    won: bool
    planeswalked: bool
    is_standing: bool
    who: Summary
    status: str
    tone: str
    has_turn: bool
    pending: bool  # Losses or loot are still to do.
    runs: bool = False
    hand: int = 0
    deck_id: UUID | None = None
    decks: list[DeckStatus] = field(default_factory=list)
    abilities: list[Ability] = field(default_factory=list)
    barda: list[Piece] = field(default_factory=list)
    fate: str = ""  # Of someone KO in a scenario: carried, abandoned, or neither.
    carriers: list[Summary] = field(default_factory=list)  # Those who could carry them, run by this viewer.
    can_be_left: bool = False

    @property
    def can_fight(self) -> bool:
        return any(status.playable for status in self.decks)

    @property
    def barda_gist(self) -> str:
        """What is in play, and the mana on what is not yet."""
        return " · ".join(
            card.name if piece.place == Place.IN_PLAY else f"{card.name} {piece.counters}/{card.mana_value}"
            for piece in self.barda
            for card in [piece.printing.card]
            if piece.place != Place.GONE
        )


@dataclass(frozen=True)
class Board:
    fight: Fight
    heroes: list[Hero]
    forces: list[Piece] = field(default_factory=list)
    opening: bool = False
    own: Hero | None = None

    @property
    def others(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero is not self.own]

    @property
    def enemy_has_turn(self) -> bool:
        return self.fight.is_running and self.fight.turn == ENEMY

    @property
    def turn(self) -> str:
        playing = (french.of(hero.who.name) for hero in self.heroes if hero.has_turn)
        return "de l’adversaire" if self.enemy_has_turn else next(playing, "")

    @property
    def enemy_full_life(self) -> int:
        return max(self.fight.enemy_starting_life, self.fight.enemy_life, 1)

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.is_standing]

    @property
    def bystanders(self) -> list[Hero]:
        aside = (Stance.WATCHING, Stance.WITHDRAWN)
        return [hero for hero in self.heroes if hero.who.life and hero.stance in aside]

    @property
    def sides(self) -> dict[int, str]:
        """Between players, the names of each side that can still win."""
        return {
            hero.side: french.listing(other.who.name for other in self.heroes if other.side == hero.side)
            for hero in self.standing
        }


def outline(fight: Fight, fighters: Sequence[Fighter]) -> Board:
    """The public gist, with no query."""
    claimed = bool(fight.outcome) and any(fighter.loot_rank for fighter in fighters)
    return Board(fight, [_hero(fight, fighter, claimed) for fighter in fighters])


def whole(viewer: Viewer, fight: Fight, fighters: Sequence[Fighter]) -> Board:
    heroes = outline(fight, fighters).heroes
    run = [fighter.character for fighter in fighters if characters.runs(viewer, fighter.character)]
    choosing = fight.stage in (Fight.Stage.PROPOSED, Fight.Stage.RUNNING)
    decks = figures.deck_statuses(run, viewer.rules) if choosing else {}
    seen = ~Q(copy__secret=True) | Q(fighter__character__in=run)
    pieces = list(fight.pieces.filter(seen).select_related("printing__card"))
    for hero, fighter in zip(heroes, fighters, strict=True):
        character = fighter.character
        hero.barda = [piece for piece in pieces if piece.fighter_id == fighter.pk]
        if character in run:
            hero.runs, hero.hand, hero.deck_id = True, character.hand, fighter.deck_id
            hero.decks = decks.get(character.pk, [])
            hero.abilities = _unlocked(character)
    _find_carriers(viewer, fight, heroes)
    own = None if viewer.is_mj else next((hero for hero in reversed(heroes) if hero.runs), None)
    forces = [piece for piece in pieces if not piece.fighter_id]
    return Board(fight, heroes, forces, fights.is_opening(fight, fighters), own)


def _hero(fight: Fight, fighter: Fighter, claimed: bool) -> Hero:
    status, tone = _afterwards(fight, fighter, claimed) if fight.outcome else _meanwhile(fight, fighter)
    return Hero(
        **{name: getattr(fighter, name) for name in _PUBLIC},
        who=figures.summary(fighter.character),
        status=status,
        tone=tone,
        has_turn=fight.is_running and fight.turn == fighter.position,
        pending=bool(fight.outcome and (fighter.owes_losses or fighter.loot_rank)),
    )


def _meanwhile(fight: Fight, fighter: Fighter) -> tuple[str, str]:
    if fighter.planeswalked:
        return "A transplané", ""
    if not fighter.character.life:
        return "Hors jeu" if fight.is_friendly else "KO", "bad"
    return fighter.get_stance_display(), "gold" if fighter.stance in (Stance.FIGHTING, Stance.READY) else ""


def _afterwards(fight: Fight, fighter: Fighter, claimed: bool) -> tuple[str, str]:
    """`claimed`: a winner has yet to take their card."""
    if not fighter.took_part:
        return "N’a pas combattu", ""
    if fighter.owes_losses:
        return "Compte ses cartes" if fighter.discarded is None else "Choisit ses pertes", "warn"
    if fighter.loot_rank:
        return "Choisit son butin", "gold"
    if fighter.planeswalked:
        return "A transplané", ""
    if fight.has_enemy or fight.outcome != Fight.Outcome.WON:
        return "A terminé", "good"
    if fighter.won:
        return "L’emporte", "good"
    return ("Remet une carte", "warn") if claimed else ("S’incline", "")


def _unlocked(character: Character) -> list[Ability]:
    return [
        Ability(slot, abilities.shown_cost(written["cost"]), french.typeset(written["text"]))
        for slot, written in enumerate(character.token_abilities[: character.token_unlocked])
    ]


def _find_carriers(viewer: Viewer, fight: Fight, heroes: Sequence[Hero]) -> None:
    down = [hero for hero in heroes if not hero.who.life]
    if not down or fight.is_friendly or not fight.scenario_id or fight.stage == Fight.Stage.PROPOSED:
        return
    members = {
        member.character.pk: member
        for member in presence.members(viewer.campaign)
        if member.participant and member.participant.scenario_id == fight.scenario_id
    }
    able = {pk for pk, member in members.items() if not member.gone}
    for hero in down:
        if member := members.get(hero.who.pk):
            hero.fate = member.status
        if member and not member.gone:
            porters = [other.who for other in heroes if other.runs and other.who.life]
            hero.carriers = [] if member.carrier else [who for who in porters if who.pk in able]
            bearer = not member.carrier or any(who.pk == member.carrier.pk for who in porters)
            hero.can_be_left = bool(porters) and bearer and not member.abandoned
