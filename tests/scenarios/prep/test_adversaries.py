import uuid

import pytest
from django.db import transaction
from django.urls import reverse
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from rulebook.difficulty import Level
from scenarios.prep.adversaries.queries import reading, themes
from scenarios.prep.adversaries.queries.estimates import Gauge
from scenarios.prep.models import Adversary, Item, Scenario
from shops.box.queries import locations
from tests.support import multiverse
from tests.support.characters import make_character, make_deck
from tests.support.combat import Battle
from tests.support.lore import entry


def at(name, row):
    return reverse(f"prep:{name}", args=[row.pk])


class Bench:
    def __init__(self, cast):
        self.cast, self.printings = cast, multiverse.fill()
        self.party = [make_character(cast, cast.owner), make_character(cast, cast.teammate, "Brann")]
        for character in self.party:
            make_deck(cast, character)
        self.scenario = Scenario.objects.create(campaign=cast.campaign, title="Au large", plane="Innistrad")
        self.fight = self.new_fight("Les naufrageurs")

    def new_fight(self, title):
        return Item.objects.create(scenario=self.scenario, kind="fight", title=title)

    def does(self, name, row=None, status=200, **data):
        response = self.cast.mj.post(at(name, row or self.fight), data)
        assert response.status_code == status, response.json()
        return response.json()

    def propose(self, row=None, **terms):
        terms = {
            "theme": "pirates bleus de Mercadia",
            "strength": "fair",
            "source": "catalogue",
            "seed": 1,
            **terms,
        }
        return self.does("propose_enemy", row, **terms)

    def lines(self, row=None, **filters):
        found = (row or self.fight).cards.filter(**filters)
        return sorted(found.values_list("role", "printing__card__name", "quantity", "turns"))


@pytest.fixture
def bench(cast):
    return Bench(cast)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("pirates bleus de Mercadia", ["pirate", "bleu", "Mercadia"]),
        ("Les MORTS-VIVANTS noirs et verts", ["squelette", "zombie", "noir", "vert", "Ravnica"]),
        ("chauves-souris, loups-garous (new capenna)", ["chauve-souris", "loup-garou", "Capenna"]),
        ("élémentaux de glace", ["élémental", "«\u00a0glace\u00a0» dans le nom", "Ravnica"]),
        ("([*\\", ["Ravnica"]),
    ],
)
def test_a_theme_is_read_as_an_mj_types_it(cast, typed, told):
    assert themes.read(cast.campaign, typed, "Ravnica").told == told


@pytest.mark.parametrize("level", Level)
def test_a_proposal_follows_its_theme_and_its_strength(bench, level):
    bench.propose(strength=level)
    fight = Item.objects.get(pk=bench.fight.pk)
    rows = reading.rows_of(fight)
    forces = [row for row in rows if row.role != "reward"]
    assert sum(row.quantity for row in rows if row.role == "deck") == 40
    assert {row.printing.card.colours for row in forces} <= {"U", ""}
    assert [row.printing.card.subtypes for row in rows if row.role == "leader"] == [["Pirate"]]
    assert all(row.turns >= 2 for row in rows if row.role == "reinforcement")
    [prize] = [row.printing.card for row in rows if row.role == "reward"]
    assert any(set(prize.colours) <= set(one.colours) for one in bench.party)
    assert Gauge(bench.cast.campaign).of(fight).level == level


def test_the_same_number_gives_the_same_enemy(bench):
    other, third = bench.new_fight("Bis"), bench.new_fight("Ter")
    bench.propose(), bench.propose(other), bench.propose(third, seed=2)
    assert bench.lines() == bench.lines(other) != bench.lines(third)


def test_proposals_from_a_box_never_promise_more_than_it_holds(bench):
    owner = bench.cast.mj.user
    bench.cast.mj.get("/")  # Signed in before the first rollback.

    @settings(max_examples=8, phases=[Phase.generate])
    @given(st.integers(40, 200), st.integers(0, 999), st.sampled_from(["pirates", "zombies noirs", ""]))
    def check(size, seed, theme):
        with transaction.atomic():
            multiverse.box(owner, bench.printings, size, seed)
            before = locations.shortages(owner.pk)
            for number, fight in enumerate([bench.fight, bench.new_fight("Bis"), bench.fight]):
                terms = {"theme": theme, "strength": "deadly", "source": "box", "seed": seed + number}
                bench.cast.mj.post(at("propose_enemy", fight), {**terms, "enemy_planeswalker": "on"})
            assert bench.lines(role="deck")
            assert locations.shortages(owner.pk) == before
            transaction.set_rollback(True)

    check()


def test_what_the_box_lacks_is_marked_and_its_substitute_swaps_in(bench):
    multiverse.box(bench.cast.mj.user, bench.printings, 150)
    bench.propose()
    rows = reading.rows_of(Item.objects.get(pk=bench.fight.pk))
    short = reading.lacking(bench.cast.campaign, bench.fight, rows)
    row_id, shortfall = next(pair for pair in short.items() if pair[1].substitute)
    assert f"Mettre {shortfall.substitute.card.name}" in bench.cast.mj.read(at("enemy", bench.fight))
    before = locations.shortages(bench.cast.mj.user.pk).total()
    bench.does("enemy_line", card=row_id, substitute="1")
    assert locations.shortages(bench.cast.mj.user.pk).total() == before - shortfall.covered
    assert sum(line[2] for line in bench.lines()) == sum(row.quantity for row in rows)


@pytest.mark.parametrize("role", ["leader", "reinforcement", "deck", "planar", "reward"])
def test_one_line_is_drawn_again_and_no_other(bench, role):
    bench.propose(enemy_planeswalker="on")
    assert len(bench.lines(role="planar")) == 10
    row = bench.fight.cards.filter(role=role, printing__card__is_basic=False).earliest("printing__card__name")
    before = bench.lines()
    bench.does("enemy_line", card=row.pk)
    [new] = [line for line in bench.lines() if line not in before]
    assert (new[0], new[2], new[3], len(bench.lines())) == (role, row.quantity, row.turns, len(before))
    bench.does("enemy_line", status=409, card=row.pk)


def test_cards_chosen_by_hand_survive_a_proposal(bench):
    mine, prize = bench.printings[:2]
    bench.fight.cards.create(role="deck", printing=mine, quantity=7)
    bench.fight.cards.create(role="reward", printing=prize)
    assert "version précédente" in bench.propose()["toast"]
    assert bench.lines(Adversary.objects.get(), role="deck") == [("deck", mine.card.name, 7, 0)]
    assert bench.lines(role="reward") == [("reward", prize.card.name, 1, 0)]
    bench.propose(seed=2)
    assert Adversary.objects.count() == 1


def test_a_deck_is_shelved_once_and_serves_another_fight(bench):
    captain = entry(bench.cast, "npc", "Barbe-Rousse")
    Item.objects.filter(pk=bench.fight.pk).update(entry=captain)
    bench.propose()
    bench.does("shelve_enemy"), bench.does("shelve_enemy")
    adversary, other = Adversary.objects.get(entry=captain), bench.new_fight("Le retour")
    bench.does("reuse_enemy", other, adversary=adversary.pk)
    other.refresh_from_db()
    assert (bench.lines(other), other.entry, other.enemy_life) == (
        bench.lines(),
        captain,
        adversary.enemy_life,
    )
    bench.propose(adversary, theme="zombies")
    assert bench.lines(other) == bench.lines() != bench.lines(adversary)
    assert at("enemy", adversary) in bench.cast.mj.read(captain.url)
    assert "Barbe-Rousse" in bench.cast.mj.read(at("adversaries", bench.cast.campaign))


def test_an_adversary_is_the_mj_s_alone_and_comes_back_from_the_wastebasket(bench):
    cast = bench.cast
    go = bench.does("create_adversary", cast.campaign, entry="La Main noire")["go"]
    adversary = Adversary.objects.get(entry__kind="faction", entry__name="La Main noire")
    for person in (cast.owner, cast.outsider):
        assert person.get(go).status_code == 404
        for name in ("propose_enemy", "enemy_line", "enemy_settings", "add_cards", "set_card"):
            assert person.post(at(name, adversary), {"card": uuid.uuid4()}).status_code == 404
    bench.does("discard_adversary", adversary)
    assert cast.mj.get(go).status_code == 404
    bench.does("recover_adversary", adversary)
    assert "La Main noire" in cast.mj.read(go)


def test_nothing_to_draw_from_is_said_and_changes_nothing(bench):
    bench.propose()
    before = bench.lines()
    assert "Aucune carte ne convient" in bench.propose(source="box", status=409)["refusal"]
    assert bench.lines() == before


def test_a_lost_fight_raises_the_next_estimates(cast):
    battle = Battle(cast)
    before = Gauge(cast.campaign).of(battle.ambush)
    battle.start()
    battle.mj("finish", outcome="lost")
    gauge = Gauge(cast.campaign)
    assert (before.correction, before.fights) == (1, 0)
    assert gauge.correction > 1.1
    assert "combat passé" in cast.mj.read(at("enemy", battle.ambush))
