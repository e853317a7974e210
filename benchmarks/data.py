"""Throw-away campaigns: six characters in a running scenario, with an open 60-card shop."""

import uuid
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from django.db import connection, transaction
from django.test import Client

from arpenteur_site.demo import material
from arpenteur_site.demo.actions import prepare
from campaigns.actions import found
from campaigns.models import Campaign
from cards.actions import typed
from cards.models import Printing
from cards.picks import Pick
from characters.actions import holdings
from characters.models import Character
from rulebook.terms import Origin
from scenarios.play.actions import items
from scenarios.play.actions import scenario as scenario_actions
from shops.actions import shops, stock
from shops.models import BoxCard, Shop
from tables.audience import MJ_ONLY
from tables.journal import Actor, Recorder, action
from tables.models import Change, Entry, Line, Seat, User
from world import names
from world.actions.entries import sketch
from world.models import Meeting, WorldEntry

PARTY = 6
SHOP_CARDS = 60


@dataclass(frozen=True)
class Sitting:
    campaign: Campaign
    characters: list[Character]
    shop: Shop
    mj: str  # Session keys.
    players: list[str]


class Builder:
    def __init__(self) -> None:
        self.story = material.story()
        self.owner = _user(is_mj=True)
        self.cards = material.cards(self.owner)
        self.pool = [self._filler(number) for number in range(600)]

    def _filler(self, number: int) -> Printing:
        kinds = [
            "Créature : elfe",
            "Éphémère",
            "Créature : gobelin",
            "Artefact",
            "Créature : humain et soldat",
        ]
        plane = self.story["planes"][number % 3]
        cost = f"{number % 4}{'WUBRG'[number % 5]}"
        return typed.create(
            self.owner,
            name=f"Carte {number}",
            mana_cost=cost,
            type_line=kinds[number % 5],
            price=10,
            plane=plane,
        )

    @transaction.atomic
    def sitting(
        self, *, cards: int = 0, entries: int = 0, box: int = 0, world: int = 0, party: int = PARTY
    ) -> Sitting:
        """Each character holds at least `cards` cards."""
        mj = _user(is_mj=True)
        campaign = found(mj=mj, name=self.story["name"])
        campaign.planes = self.story["planes"]
        campaign.save(update_fields=["planes"])
        lead = Actor(campaign.table.seats.get())
        users = [_user() for _ in range(party)]
        for user, told in zip(users, cycle(self.story["characters"])):
            seat = Seat.objects.create(table=campaign.table, user=user, name=user.name)
            prepare.add_character(lead, campaign=campaign, seat=seat, told=told, cards=self.cards)
        characters = list(campaign.characters.all())
        _furnish(
            lead, campaign=campaign, characters=characters, pool=[Pick(one) for one in self.pool], cards=cards
        )
        scenario = prepare.add_scenario(campaign, self.story["scenarios"][-1], self.cards)
        scenario_actions.start(lead, scenario=scenario, seated=characters)
        items.reveal(lead, item=scenario.items.filter(kind="scene")[0])
        _pad_world(campaign, world)
        _pad_journal(lead.seat, characters[0], entries)
        BoxCard.objects.bulk_create(
            (
                BoxCard(owner=mj, printing=one, quantity=1, place=f"Classeur {n // 600}")
                for n, one in enumerate(islice(cycle(self.pool), box))
            ),
            batch_size=5000,
        )
        return Sitting(
            campaign, characters, campaign.shops.get(), _session(mj), [_session(user) for user in users]
        )


def analyse() -> None:
    """What autovacuum would have done by the time that much data had built up."""
    connection.cursor().execute("VACUUM ANALYZE")


def mj_session() -> str:
    return _session(_user(is_mj=True))


def _user(is_mj: bool = False) -> User:
    name = uuid.uuid4().hex[:8]
    return User.objects.create(username=name, name=name, is_mj=is_mj)


def _session(user: User) -> str:
    client = Client()
    client.force_login(user)
    return str(client.session.session_key)


@action("bench.furnish")
def _furnish(
    rec: Recorder, *, campaign: Campaign, characters: list[Character], pool: list[Pick], cards: int
) -> None:
    for character in characters:
        missing = max(0, cards - character.copies.count())
        holdings.give(rec, character, islice(cycle(pool), missing), origin=Origin.LOOT, reviewed=True)
        rec.add(character, "gold", 100_000)
    shop = shops.found(rec, campaign, name="Le Comptoir")
    stock.shelve(rec, shop, [Pick(pick.printing, 900) for pick in pool[:SHOP_CARDS]])
    shops.set_open(rec, shop, True)
    rec.say("Mise en place.", to=MJ_ONLY)


def _pad_world(campaign: Campaign, count: int) -> None:
    """Half of it is known to the party."""
    rng, told = Random(1), material.world()
    made = WorldEntry.objects.bulk_create(
        sketch(
            campaign,
            one["kind"],
            names.propose(one["kind"], rng),
            text=one["text"] * 3,
            notes=one.get("notes", ""),
        )
        for one in islice(cycle(told), count)
    )
    Meeting.objects.bulk_create(Meeting(entry=entry, public=True) for entry in made[::2])


def _pad_journal(author: Seat, character: Character, count: int) -> None:
    """PV lost and regained in turn; half of the lines are private."""
    first = author.table.entries.count() + 1
    entries = Entry.objects.bulk_create(
        (
            Entry(
                table=author.table,
                author=author,
                number=first + n,
                kind="characters.life",
                key=f"k{n}",
                phase=0,
            )
            for n in range(count)
        ),
        batch_size=5000,
    )
    text = f"{character.name} : 1 PV."
    lines = (Line(entry=e, text=text, public=n % 4 < 2, about=character.pk) for n, e in enumerate(entries))
    Line.objects.bulk_create(lines, batch_size=5000)
    change = {"op": Change.Op.ADD, "model": character.journal_key, "subject": character.pk, "field": "life"}
    changes = (Change(entry=e, after=1 if n % 2 else -1, **change) for n, e in enumerate(entries))
    Change.objects.bulk_create(changes, batch_size=5000)
