"""Twenty seeded scenarios, played through the actions."""

from collections import Counter
from random import Random

import pytest

from cards import basics
from cards.picks import Pick
from rulebook import harvest, upgrades
from rulebook.experience import Share
from rulebook.harvest import Lot
from rulebook.occupations import Pursuit
from rulebook.terms import Characteristic, Upgrade
from rulebook.upgrades import Purchase
from scenarios.ending.closing.queries.awards import Award
from scenarios.ending.interlude.actions import harvest as harvest_actions
from scenarios.ending.interlude.actions import occupations, revision, upkeep, xp
from scenarios.ending.interlude.queries import occupations as occupation_queries
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.state import Step
from scenarios.ending.owed import actions as owed
from scenarios.ending.owed.queries import debts
from tables.errors import Refusal
from tables.journal import audit
from tables.journal.undo import undo
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.play import fresh

COUNTED = [Upgrade.FRUCTIFICATION, Upgrade.MENTAL, Upgrade.COMBATIVITE, Upgrade.SANTE, Upgrade.PUISSANCE]


def reap(random, actor, current):
    spread = harvest.suggested(current.interlude.reputations, current.harvest_points)
    lots = [
        Lot(plane, size, random.choice(list(harvest.TABLE[size])))
        for plane, points in spread.items()
        for size in harvest.lot_sizes(points)
    ]
    harvest_actions.harvest(actor, character=current.character, lots=lots)


def settle(random, actor, current):
    points = random.choices(list(Characteristic), k=random.randint(0, len(current.unspent)))
    pay = random.random() < 0.7 if current.owes_upkeep else None
    upkeep.settle(actor, character=current.character, points=points, pay=pay)


def spend(random, actor, current):
    basket = [Purchase(upgrade) for upgrade in random.choices(COUNTED, k=random.randint(0, 2))]
    xp.spend(actor, character=current.character, basket=basket)


def occupy(random, actor, current):
    if begun := occupation_queries.under_way().filter(character=current.character).first():
        occupations.pursue(actor, occupation=begun)
        return
    subjects = {
        Pursuit.TEND: "Zendikar",
        Pursuit.TITLE: "Vigie",
        Pursuit.TRAIN: random.choice(list(Characteristic)),
    }
    pursuit = random.choice([Pursuit.WORK, Pursuit.EXPLORE, Pursuit.PURIFY, *subjects])
    occupations.begin(actor, character=current.character, pursuit=pursuit, subject=subjects.get(pursuit, ""))


def play_interlude(random, actor, character):
    for step, choose in zip(Step, (reap, settle, spend, occupy), strict=True):
        current = state.of(fresh(character))
        try:
            if current.pending(step) and random.random() < 0.85:
                choose(random, actor, current)
                if random.random() < 0.15:
                    revision.reopen(actor, character=character, step=step)
        except Refusal:
            continue


@pytest.mark.slow
def test_twenty_scenarios_leave_a_journal_that_adds_up(cast, end):
    random, earned, played = Random(20), Counter(), Counter()
    players = {end.ysolde: cast.owner, end.brann: cast.teammate}
    cards = {
        rarity: make_card(rarity, "1", "Artifact", rarity=rarity)
        for rarity in ("common", "uncommon", "rare", "mythic")
    }
    cards |= {"basic": basics.land("R"), "plane": make_card("Les Dunes", "", "Plane — Rabiah")}
    seated = list(players)
    for number in range(20):
        if number:
            seated = random.sample(list(players), random.choice([1, 2, 2]))
            end.start_another(*seated)
        if random.random() < 0.15:
            undo(cast.mj.actor, entry=end.close())
        shares = dict(zip(seated, random.sample(list(Share), len(seated)), strict=True))
        awards = [Award(row.pk, share, reputation=random.choice([-1, 1, 1])) for row, share in shares.items()]
        succeeded = random.random() < 0.8
        end.close(weeks=random.choice([0, 2, 4, 8, 13]), succeeded=succeeded, awards=awards)
        earned.update(
            {
                row: {"partial": 1, "full": 2, "best": 3}[share] if succeeded else 1
                for row, share in shares.items()
            }
        )
        played.update(seated)
        for character, person in players.items():
            play_interlude(random, person.actor, character)
        for debt in debts.outstanding(cast.campaign):
            owed.deliver(cast.mj.actor, debt=debt, picks=[Pick(cards[debt.grade], debt.left)])

    for character in map(fresh, players):
        bought = Counter(character.upgrades)
        spent = sum(upgrades.cost(Upgrade(name), n) for name, times in bought.items() for n in range(times))
        trained = sum(not row.remaining for row in character.occupations.filter(pursuit=Pursuit.TRAIN))
        bases = sum(getattr(character, which) for which in Characteristic)
        start = 10 if character == end.ysolde else 13
        assert (character.xp + spent, character.seniority) == (earned[character], played[character])
        assert bases + len(state.of(character).unspent) == start + played[character] + trained
        assert 1 <= character.life <= character.max_life == 15 + 5 * bought["sante"]
    kinds = set(Entry.objects.standing().values_list("kind", flat=True))
    assert kinds >= {
        f"ending.{verb}" for verb in ("harvest", "settle", "spend", "occupy", "pursue", "deliver")
    }
    assert audit.differences() == []
