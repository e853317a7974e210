"""Ready-made characters joining the party. Each joins a campaign once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

from campaigns.models import Campaign
from cards import basics, shipped
from cards.models import Printing
from cards.picks import Pick
from characters import audiences
from characters.actions import holdings, status
from characters.models import Character, Deck, Skill, Writings
from characters.presets import material, queries
from characters.queries import figures
from rulebook import abilities, creation, french
from rulebook.terms import Origin
from tables.audience import EVERYONE
from tables.journal import Recorder, action
from tables.models import Seat


@action("characters.presets")
def add(rec: Recorder, *, campaign: Campaign, keys: Sequence[str]) -> None:
    """Those not there yet, for the MJ to run or hand over."""
    absent = [material.presets()[key] for key in dict.fromkeys(keys) if not _present(rec, campaign, key)]
    for preset in absent:
        character = _create(rec, campaign, preset, None)
        rec.say(f"{character.name} rejoint le groupe.", to=EVERYONE, about=character)


@action("characters.preset_taken")
def take(rec: Recorder, *, campaign: Campaign, key: str, seat: Seat) -> None:
    """One that the MJ has added is free until it has played: after that, the MJ hands it over."""
    there = _present(rec, campaign, key)
    if there and there.seat_id == seat.pk and there.is_active:
        return
    status.check_seat_is_free(rec, campaign, seat.pk)
    if there:
        rec.rely(there, "seat")
        rec.require(queries.is_free(there, campaign), f"{there.name} n’est plus disponible.")
        status.hand_over(rec, there, seat)
    else:
        character = _create(rec, campaign, material.presets()[key], seat)
        rec.say(f"{seat.name} joue {character.name}, qui rejoint le groupe.", to=EVERYONE, about=character)


def _present(rec: Recorder, campaign: Campaign, key: str) -> Character | None:
    """Once it is made again, no undo may bring back the one that was undone."""
    made = list(Character.everything.filter(campaign=campaign, preset=key).order_by("created_at"))
    for character in made:
        rec.rely(character, "retired")
    return next((character for character in made if not character.retired), None)


def _create(rec: Recorder, campaign: Campaign, preset: material.Preset, seat: Seat | None) -> Character:
    who, usual = preset.identity, creation.propose(preset.identity)
    token = abilities.proposed(who.colours, who.race, who.class_name)
    character = status.newcomer(
        campaign,
        seat=seat,
        status=Character.Status.ACTIVE,
        preset=preset.key,
        name=preset.name,
        sex=preset.sex,
        classes=[who.class_name],
        visited_planes=list(preset.visited_planes),
        token_abilities=[{"cost": ability.cost, "text": french.typeset(ability.text)} for ability in token],
        **{name: value for name, value in vars(who).items() if name != "class_name"},
        **{name: getattr(usual, name) for name in ("force", "defence", "weight")},
        **preset.points,
    )
    rec.create(character)
    Writings.objects.create(character=character, history=preset.history, mission=preset.mission)
    rec.create_all([Skill(character=character, source=source, text=text) for source, text in preset.skills])
    _give_deck(rec, character, preset.lines)
    rec.signal("*", to=audiences.private(character))
    return character


def _give_deck(rec: Recorder, character: Character, lines: Sequence[material.Line]) -> None:
    """House rules that ask for a larger deck get more copies of the cards that carry no bonus."""
    campaign = character.campaign
    size = max(creation.STARTING_DECK, figures.minimum_deck(character, campaign.rules))
    lands = size * 2 // 5
    counts = Counter({line: line.quantity for line in lines})
    plain = [line for line in lines if not line.characteristic]
    counts.update(islice(cycle(plain), max(0, size - lands - counts.total())))
    printings: dict[str, Printing] = {}
    for plane in dict.fromkeys(line.plane for line in lines):
        printings |= shipped.printings(
            campaign.mj, (line.name for line in lines if line.plane == plane), plane
        )
    batches = defaultdict(list)
    for line, quantity in counts.items():
        batches[line.loyalty, line.characteristic].append(Pick(printings[line.name], quantity))
    deck = rec.create(Deck(character=character, name="Deck principal"))
    for (loyalty, characteristic), picks in batches.items():
        tags: dict[str, Any] = {"in_skill": True, "loyalty": loyalty, "characteristic": characteristic}
        holdings.give(rec, character, picks, origin=Origin.START, decks=[deck.pk], reviewed=True, **tags)
    shares = Counter(islice(cycle(character.colours), lands))
    picks = [Pick(basics.land(colour), share) for colour, share in shares.items()]
    holdings.give(rec, character, picks, origin=Origin.START, decks=[deck.pk])
