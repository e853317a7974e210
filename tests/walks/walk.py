"""A seeded random walk through a campaign's actions and undos, which can be replayed with fewer steps."""

import copy
import json
import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from random import Random

from django.db import connection, transaction
from django.db.models import TextField, Value
from django.db.models.functions import Cast, JSONObject

from cards import basics
from cards.picks import Pick
from characters import tagging
from characters.actions import effects, life
from characters.models import Character
from scenarios.combat.actions import losses, start
from scenarios.play.actions import dice, scenario
from scenarios.prep.models import Adversary, Item, ItemCard, Scenario
from tables.errors import Refusal
from tables.journal import Actor, invariants
from tables.journal.redo import redo
from tables.journal.undo import undo
from tables.models import Change, Entry, Veil
from tables.models.tracked import TRACKED
from tables.ownership import paths
from tests.support import ids
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, make_deck
from tests.support.offers import offers
from tests.support.shops import make_shop, stock
from tests.walks.moves import MOVES, THEMES
from world.actions import entries

CLOCKS = ("started_at", "finished_at")
FORCED = (scenario.bring_back, losses.close, start.pursue)


class NoSuchRow(Exception):
    pass


@dataclass(eq=False)
class Step:
    act: object
    seat: object
    arguments: dict
    seed: int
    entry_id: uuid.UUID | None = None

    def __repr__(self):
        return f"{self.act.__module__}.{self.act.__name__} by {self.seat.name} {self.arguments}"


class Walk:
    def __init__(self, cast, monkeypatch, theme, seed):
        self.cast, self.campaign, self.theme = cast, cast.campaign, THEMES[theme]
        self.moves, self.people = MOVES, [cast.mj, cast.mj, cast.owner, cast.teammate]
        self.rng, self.ids = Random(f"{theme}{seed}"), Random(f"ids{seed}")
        self.steps, self.undos, self.words = [], [], []
        self.done, self.missed = Counter(), Counter()
        # A replayed step makes the same rows and rolls the same dice.
        # Not the typed-in cards: they outlive an undo, so a replay may have to make more of them.
        ids.draw_with(monkeypatch, lambda: ids.drawn(self.ids), paths())
        monkeypatch.setattr(dice.RANDOM, "randint", lambda low, high: self.dice.randint(low, high))
        # Suggested tags follow the MJ's earlier choices, and are no rule of the game.
        monkeypatch.setattr(tagging, "_earlier", lambda *_: defaultdict(list))
        monkeypatch.setattr(tagging, "_guess", lambda *_: None)
        self._prepare(theme)

    def _prepare(self, theme):
        cast = self.cast
        self.spare_seat = cast.seat("Troisième").seat
        self.cards = [
            make_card(name, "{1}", "Artifact — Equipment", price=price)
            for name, price in (("Dague", 150), ("Écu", None))
        ]
        self.typed = make_card("Gourdin", "{1}", "Artifact", owner=cast.mj.user)
        heroes = [
            make_character(cast, who, name, xp=6)
            for who, name in ((cast.owner, "Ysolde"), (cast.teammate, "Brann"), (None, "Corin"))
        ]
        for hero in heroes:
            make_deck(cast, hero, in_skill=21)
            give(cast, hero, self.cards[0], zone="barda", single_use=True)
            give(cast, hero, self.cards[1], characteristic="luck", in_skill=True)
            give(cast, hero, self.typed)
            give(cast, hero, basics.land("R"))
            arrange(cast, lambda rec, hero=hero: effects.change_reputation(rec, hero, "Dominaria", 2))
        self.heroes = heroes
        shop = make_shop(cast, kind="armoury")
        for card in self.cards:
            stock(cast, shop, card, 2)
        orlo = entries.add(self.campaign, kind="npc", name="Zqorlozq", plane="")
        entries.describe(orlo, max_life=9)
        entries.add_cards(orlo, "sleeve", [Pick(self.cards[0])])
        for title in ("La Tour noyée", "Les Salines"):
            story = Scenario.objects.create(campaign=self.campaign, title=title, plane="Dominaria")
            story.shops.add(shop)
            for kind in ("quest", "scene", "fight"):
                made = Item.objects.create(
                    scenario=story,
                    kind=kind,
                    title=f"Zq{kind}{title[3]}zq",
                    reward_gold=90,
                    to_the_death=title[1] == "a",
                )
            ItemCard.objects.create(item=made, role="leader", printing=self.cards[0])
        Adversary.objects.create(campaign=self.campaign, title="Les naufrageurs")
        self.prepared = [row.pk for model in (Item, Scenario) for row in model.objects.all()]
        if theme in ("play", "fights", "endings"):
            scenario.start(
                cast.mj.actor, scenario=Scenario.objects.get(title="La Tour noyée"), seated=heroes[:2]
            )
        self.first = Entry.objects.filter(table=self.campaign.pk).count()

    def of(self, *options):
        return self.rng.choice(options)

    def one(self, model, **filters):
        rows = model.everything.filter(**{paths()[model]: self.campaign.pk, "retired": False, **filters})
        rows = rows.filter(scenario__retired=False) if model is Item else rows
        keys = sorted(rows.values_list("pk", flat=True))
        if not keys:
            raise NoSuchRow
        return model.everything.get(pk=self.rng.choice(keys))

    def made(self):
        """The rows whose creation stands."""
        return Change.objects.filter(op="create", entry__in=Entry.objects.standing()).values("subject")

    def party(self, size):
        active = list(Character.objects.filter(campaign=self.campaign, status="active").order_by("pk"))
        if not active:
            raise NoSuchRow
        return self.rng.sample(active, min(size, len(active)))

    def picks(self):
        return [Pick(self.of(*self.cards), self.of(1, 2))]

    def word(self):
        self.words.append(f"Zq-{len(self.words)}-zq")  # No random token can spell it.
        return self.words[-1]

    @cached_property
    def _state(self):
        """One query for every journaled value of the campaign."""
        parts = []
        for key, model in TRACKED.items():
            if model is Veil or key.startswith("voleur"):
                continue
            rows = model.objects.filter(**{paths()[model]: self.campaign.pk}).order_by()
            # An item is preparation: undoing its scenario's import leaves it in that retired scenario.
            rows = rows.filter(scenario__retired=False) if model is Item else rows
            state = JSONObject(**{name: name for name in model.journaled if name not in CLOCKS})
            parts.append(rows.values_list(Value(key), "pk", Cast(state, TextField())))
        return parts[0].union(*parts[1:], all=True).query.sql_with_params()

    def snapshot(self):
        with connection.cursor() as cursor:
            cursor.execute(*self._state)
            return {(key, pk): json.loads(state) for key, pk, state in cursor}

    def play(self, step):
        kept, self.ids, self.dice = self.ids, Random(step.seed), Random(step.seed)
        try:
            return step.act(Actor(step.seat, force=step.act in FORCED), **copy.deepcopy(step.arguments))
        finally:
            self.ids = kept

    def candidates(self):
        """First the theme's actions not made yet, those that have waited longest for their moment ahead."""
        new = [act for act in self.theme if not self.done[act]] if self.rng.random() < 0.7 else []
        for act in sorted(new, key=lambda act: -self.missed[act] - self.rng.random()):
            yield from [act] * 3
            self.missed[act] += 1
        for _ in range(200):
            pool = list(self.theme if self.rng.random() < 0.7 else self.moves)
            act = self.rng.choices(pool, [1 / (1 + self.done[each]) for each in pool])[0]
            yield life.change_life if life.change_life in self.moves and self.rng.random() < 0.05 else act

    def act(self, wanted=None, role=None):
        """One action that goes through."""
        for act in [wanted] * 300 if wanted else self.candidates():
            seat = (getattr(self.cast, role) if role else self.of(*self.people)).seat
            try:
                step = Step(act, seat, self.moves[act](self), self.rng.getrandbits(64))
                entry = self.play(step)
            except (NoSuchRow, Refusal):
                continue
            if entry:
                step.entry_id = entry.pk
                self.steps.append(step)
                self.done[act] += 1
                return step
        raise AssertionError(f"the walk is stuck before {wanted}")

    def entries(self):
        return Entry.objects.filter(table=self.campaign.pk, number__gt=self.first)

    def standing(self):
        keys = set(self.entries().standing().values_list("pk", flat=True))
        return [step for step in self.steps if step.entry_id in keys]

    def undo(self):
        """By its author, or by the MJ with the chain. Returns the undo, if accepted."""
        if not (standing := self.standing()):
            return None
        step = self.rng.choice(standing[-self.of(3, 8, 30) :])
        actor = self.of(Actor(step.seat), Actor(step.seat), self.cast.mj.forcing)
        before = self.snapshot()
        offered = None if actor.seat.is_mj else offers(actor.seat).get(step.entry_id)
        try:
            made = undo(actor, entry=Entry.objects.get(pk=step.entry_id))
        except Refusal as refusal:
            assert not offered, (step, refusal)
            assert not str(refusal).startswith(("Impossible", "Annulation impossible")), (step, refusal)
            return None
        assert offered is not False, step
        after = self.snapshot()
        self.undos.append((step, self.standing(), after))
        with transaction.atomic():
            redo(actor, entry=made)
            assert self.snapshot() == before, f"taking back the undo of {step}"
            transaction.set_rollback(True)
        return made

    def run(self, length):
        """Yields after each step."""
        for _ in range(length):
            last = self.undo() if self.rng.random() < 0.3 else self.act()
            assert invariants.broken(self.campaign.pk) == [], last
            yield

    def unwind(self):
        while entry := self.entries().standing().order_by("-number").first():
            undo(self.cast.mj.forcing if entry.continues_id else self.cast.mj.actor, entry=entry)

    def check_undos(self):
        """From the start: each accepted undo left what the steps then standing make by themselves."""
        played, marks = [], []
        for undone, standing, expected in self.undos:
            while played != standing[: len(played)]:
                played.pop()
                transaction.savepoint_rollback(marks.pop())
            for step in standing[len(played) :]:
                marks.append(transaction.savepoint())
                played.append(step)
                try:
                    self.play(step)
                except Refusal as refusal:
                    raise AssertionError(f"without {undone}, {step} is refused: {refusal}") from None
            found = self.snapshot()
            differing = {
                key: [
                    (name, value, found.get(key, {}).get(name))
                    for name, value in expected.get(key, {"": 0}).items()
                    if found.get(key, {}).get(name) != value
                ]
                for key in expected.keys() | found.keys()
                if expected.get(key) != found.get(key)
            }
            later = [
                step.act.__name__ for step in standing if self.steps.index(step) > self.steps.index(undone)
            ]
            assert not differing, f"undoing {undone} before {later}: {differing}"
