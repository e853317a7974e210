import re
from itertools import product
from random import Random

import pytest
from django.db import transaction
from django.urls import reverse
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from campaigns import story
from campaigns.access import Viewer
from characters.models import Character, Writings
from characters.presets import actions as presets
from rulebook import french
from rulebook.difficulty import Level
from scenarios.play.actions import scenario as starting
from scenarios.prep.composing import material
from scenarios.prep.composing.drafts import Draft
from scenarios.prep.composing.material import Length
from scenarios.prep.composing.recipes import Chooser, Recipe
from scenarios.prep.composing.wording import Name
from scenarios.prep.models import Adversary, Item, Scenario
from scenarios.prep.queries import outline, readiness
from shops.box.queries import locations
from shops.models import Shop, Stock
from tables.journal import audit
from tables.models import Entry
from tests.support import multiverse
from tests.support.characters import make_character, make_deck
from tests.support.lore import entry, reveal
from world.models import WorldEntry

PLANES = [*material.coloured_planes(), "Orvanne"]
BAD_FRENCH = re.compile(
    r"[{}]|\b(?:[Àà]|[Dd]e) les? (?:\[\[|sceau|gardes)|\b(?:[Dd]|qu)e (?:\[\[)?[AEIOU]|  "
)


def at(name, row):
    return reverse(f"prep:{name}", args=[row.pk])


class Desk:
    def __init__(self, cast, catalogue=True):
        self.cast, self.printings = cast, multiverse.fill() if catalogue else []
        self.party = [make_character(cast, cast.owner), make_character(cast, cast.teammate, "Brann")]
        for character in self.party:
            make_deck(cast, character)
        Writings.objects.filter(character=self.party[0]).update(mission="Venger [[Personne]] {x}")

    def does(self, name, row, status=200, key=None, **data):
        response = self.cast.mj.post(at(name, row), data, key=key)
        assert response.status_code == status, response.json()
        return response.json()

    def compose(self, **terms):
        usual = {"plot": "enquete", "plane": "Innistrad", "length": "usual", "level": "fair", "seed": 1}
        go = self.does("compose", self.cast.campaign, **{**usual, "source": "catalogue", **terms})["go"]
        return Scenario.objects.get(pk=go.split("/")[-2])

    def redraw(self, scenario, piece, status=200):
        return self.does("redraw", scenario, status, piece=scenario.items.get(piece=piece).pk)

    def unready(self, scenario):
        scenario.refresh_from_db()
        viewer = Viewer(None, self.cast.campaign, self.cast.mj.seat)
        found = readiness.of(viewer, scenario, outline.of(scenario))
        return [one.text for one in found.checks if not one.ok] + [m for m in found.missions if not m.checked]


def decks(fight):
    return sorted(fight.cards.filter(role__in=["deck", "leader"]).values_list("role", "printing", "quantity"))


def words(scenario):
    scenario.refresh_from_db()
    rows = scenario.items.values_list("title", "text", "notes")
    return "\n".join([scenario.title, scenario.pitch, scenario.notes, *map("\n".join, rows)])


@pytest.fixture
def desk(cast):
    return Desk(cast)


def test_every_plot_reads_well_on_every_plan():
    assert (len(material.plots()), len(material.coloured_planes())) == (8, 10)
    for seed, (plot, plane, _) in enumerate(product(material.plots(), PLANES, range(3))):
        heroes = [
            ["Ysolde", ""],
            ["Brann", Random(seed).choice(["Venger", "Voler", "Sauver", "Gloire", "Savoir"])],
        ]
        recipe = Recipe(plot, plane, "long", "hard", "box", seed, heroes)
        draft = Draft(Chooser(recipe, Random(seed)))
        texts = [draft.title, draft.pitch, draft.notes]
        texts += [text for piece in draft.pieces for text in (piece.title, piece.text, piece.notes)]
        assert [text for text in texts if BAD_FRENCH.search(text)] == []
        assert set(story.names_in(texts)) <= {french.fold(part.name) for part in draft.parts.values()}
        assert len({piece.key for piece in draft.pieces}) == len(draft.pieces)
        assert {piece.stage for piece in draft.pieces} <= {"", *(piece.key for piece in draft.pieces)}
        assert Draft(Chooser(recipe, Random(-1))).pieces == draft.pieces


@pytest.mark.parametrize(
    ("written", "forms"),
    [
        ("le Hamac", "le Hamac|au Hamac|du Hamac|Au Hamac"),
        ("les Dents", "les Dents|aux Dents|des Dents|Aux Dents"),
        ("l’Agora", "l’Agora|à l’Agora|de l’Agora|À l’Agora"),
        ("Éloi", "Éloi|à Éloi|d’Éloi|À Éloi"),
    ],
)
def test_articles_contract(written, forms):
    assert "{0}|{0:à}|{0:de}|{0:àC}".format(Name(written)) == forms


def test_composed_scenarios_are_ready_and_keep_within_the_box(desk):
    owner = desk.cast.mj.user
    desk.cast.mj.get("/")  # Signed in before the first rollback.

    @settings(max_examples=10, phases=[Phase.generate])
    @given(
        st.fixed_dictionaries(
            {
                "plot": st.sampled_from(["", *material.plots()]),
                "plane": st.sampled_from(PLANES),
                "length": st.sampled_from(Length),
                "level": st.sampled_from(Level),
                "source": st.sampled_from(["box", "both", "catalogue"]),
                "seed": st.integers(0, 9999),
            }
        )
    )
    def check(terms):
        with transaction.atomic():
            multiverse.box(owner, desk.printings, 230 if terms["source"] == "box" else 90, terms["seed"])
            before = locations.shortages(owner.pk)
            scenario = desk.compose(**terms)
            assert desk.unready(scenario) == []
            kinds = set(scenario.items.values_list("kind", flat=True))
            assert kinds >= {"quest", "place", "npc", "test", "fight", "find", "handout"}
            assert scenario.items.filter(kind="fight", cards__role="deck").distinct().count() == 3
            assert scenario.shops.exists()
            if terms["source"] == "box":
                assert locations.shortages(owner.pk) == before
            transaction.set_rollback(True)

    check()


def test_names_never_run_out(cast):
    taken = set()
    for seed in range(50):
        chooser = Chooser(Recipe("siege", "Theros", "long", "fair", "box", seed), Random(seed), taken)
        names = [french.fold(part.name) for part in Draft(chooser).parts.values() if part.kind != "faction"]
        assert len(set(names) - taken) == len(names)
        taken.update(names)


def test_rewards_follow_the_purses(desk):
    def wages():
        return desk.compose().items.get(is_main=True).reward_gold

    Character.objects.update(gold=500)
    usual = wages()
    Character.objects.update(gold=1500)
    assert (usual, wages()) == (300, 900)


@pytest.mark.parametrize("seed", range(3))
def test_everyones_wish_turns_up_and_a_mission_has_its_hook(desk, seed):
    usual = [one for one in desk.printings if one.card.types == ["artifact"] and one.plane == "Innistrad"]
    wished = [one for one in usual if one.rarity == "uncommon"][:2]
    for character, printing in zip(desk.party, wished, strict=True):
        Writings.objects.filter(character=character).update(wishes=printing.card.name)
    scenario = desk.compose(seed=seed)
    for printing in wished:
        assert scenario.items.filter(cards__printing=printing, cards__role="reward").exists()
    hook = scenario.items.get(title="Une piste pour Ysolde")
    assert "Venger Personne {x}" in hook.notes
    assert "Venger" not in hook.text


def test_a_draft_draws_on_the_world(desk):
    cast, first = desk.cast, desk.compose()
    friend = entry(cast, "npc", "Tante Ursule", "Innistrad")
    reveal(cast, friend)
    entry(cast, "npc", "Un inconnu", "Innistrad")
    boss = first.items.filter(kind="fight").last()
    desk.does("shelve_enemy", boss)
    town = first.items.get(piece="town")
    second = desk.compose(plot="traque", town=town.title.upper(), plane="")
    assert second.items.get(piece="town").entry == town.entry
    assert second.items.get(piece="market").entry.parent == town.entry
    assert set(second.shops.all()) == set(first.shops.all())
    assert second.items.get(piece="friend").entry == friend
    again = second.items.get(kind="fight", entry=Adversary.objects.get().entry)
    assert decks(again) == decks(boss)
    assert WorldEntry.objects.filter(name=second.items.get(piece="market").title).count() == 1
    assert desk.unready(second) == []
    assert "ton monde" in desk.redraw(second, "town", status=409)["refusal"]


def test_every_piece_can_be_drawn_again(desk):
    scenario = desk.compose(length="long")

    def gist(item):
        cards = sorted(item.cards.values_list("printing", "quantity"))
        return item.title, item.text, item.notes, cards, item.is_main and words(scenario)

    for item in scenario.items.all():
        item.refresh_from_db()
        before = gist(item)
        desk.redraw(scenario, item.piece)
        item.refresh_from_db()
        assert gist(item) != before, item.piece
        assert item.subject is None or item.subject.name == item.title
    shop = scenario.shops.first()
    shelves = set(shop.stock.all())
    desk.does("redraw", scenario, piece=shop.pk)
    assert shop.stock.exists() and shelves.isdisjoint(shop.stock.all())
    assert (desk.unready(scenario), audit.differences()) == ([], [])
    desk.does("keep_draft", scenario)
    desk.redraw(scenario, "villain", status=409)


def test_a_new_name_reaches_what_the_mj_rewrote_and_nothing_is_lost(desk):
    scenario = desk.compose()
    villain, test = scenario.items.get(piece="villain"), scenario.items.filter(kind="test").first()
    Scenario.objects.filter(pk=scenario.pk).update(notes=f"[[{villain.title}]] ment. {villain.title} fuit.")
    Item.objects.filter(pk=test.pk).update(notes="Mon idée à moi.")
    desk.redraw(scenario, "villain")
    desk.redraw(scenario, test.piece)
    name = scenario.items.get(piece="villain").title
    assert villain.title not in words(scenario)
    assert scenario.notes == f"[[{name}]] ment. {name} fuit."
    assert "Mon idée à moi." in scenario.items.get(pk=test.pk).notes


def test_a_draft_leaves_and_comes_back_with_its_world_and_shops(desk):
    def standing():
        return Scenario.objects.count(), WorldEntry.objects.count(), Shop.objects.count()

    scenario = desk.compose(key="once")
    assert desk.compose(key="once") == scenario
    whole, stock = standing(), Stock.objects.count()
    desk.cast.mj.post(reverse("tables:undo", args=[Entry.objects.get(kind="prep.compose").pk]))
    assert standing() == (0, 0, 0)
    desk.does("recover", scenario)
    assert (standing(), Stock.objects.count(), desk.unready(scenario)) == (whole, stock, [])
    reveal(desk.cast, scenario.items.get(piece="patron").entry)
    desk.does("discard", scenario)
    assert standing() == (0, 2, 0)  # She stays, and so does her town.
    desk.does("recover", scenario)
    assert standing() == whole
    desk.does("recompose", scenario, key="twice"), desk.does("recompose", scenario, key="twice")
    other = Scenario.objects.exclude(pk=scenario.pk).get()
    assert Scenario.objects.count() == 1
    desk.cast.mj.post(reverse("tables:undo", args=[Entry.objects.latest("number").pk]))
    assert (Scenario.objects.get(), standing()) == (scenario, whole)
    assert desk.cast.mj.get(at("scenario", other)).url == at("list", desk.cast.campaign)
    assert audit.differences() == []


def test_players_learn_nothing_of_a_draft(desk):
    cast, scenario = desk.cast, desk.compose()
    routes = ("notebook", "campaigns:journal", "shops:list", "play:table")
    seen = " ".join(cast.owner.read(reverse(name, args=[cast.campaign.pk])) for name in routes)
    names = [scenario.title, *(row.name for model in (WorldEntry, Shop) for row in model.objects.all())]
    assert [name for name in names if name in seen] == []
    for name in ("redraw", "recompose", "keep_draft"):
        assert cast.owner.post(at(name, scenario)).status_code == 404


def test_the_introduction_needs_no_catalogue(cast):
    for _ in range(2):
        go = cast.mj.post(at("introduce", cast.campaign), {"party": "on"}, key="once").json()["go"]
    scenario = Scenario.objects.get()
    assert "Tout est prêt" in cast.mj.read(go)
    assert Character.objects.count() == 4
    hooks = scenario.items.filter(piece__startswith="hook")
    assert all("À montrer au" in hook.notes for hook in hooks) and len({hook.text for hook in hooks}) == 4
    for fight in scenario.items.filter(kind="fight"):
        assert sum(row.quantity for row in fight.cards.filter(role="deck")) == 40
        assert 15 <= fight.enemy_life <= 40
    assert "Ajouter le scénario d’introduction" not in cast.mj.read(at("list", cast.campaign))


@pytest.mark.parametrize("size", [1, 2, 3])
def test_the_introduction_fits_a_small_party(cast, size):
    presets.add(cast.mj.actor, campaign=cast.campaign, keys=["boros", "orochi", "krov"][:size])
    assert 'id="with-party" checked' in cast.mj.read(at("list", cast.campaign))
    cast.mj.post(at("introduce", cast.campaign))
    for fight in Item.objects.filter(kind="fight"):
        assert fight.enemy_life >= max(6, 3 * size)
        assert fight.cards.filter(role="leader").exists()


def test_a_hook_is_revealed_to_its_character_alone(desk):
    cast, scenario = desk.cast, desk.compose()
    starting.start(cast.mj.forcing, scenario=scenario, seated=desk.party)
    hook = scenario.items.get(title="Une piste pour Brann")
    panel = cast.mj.read(reverse("play:item", args=[hook.pk]))
    assert re.findall(r'name="recipients" value="([^"]*)"[^>]*checked', panel) == [str(desk.party[1].pk)]
    cast.mj.post(reverse("play:reveal", args=[scenario.pk]), {"item": hook.pk})
    hook.refresh_from_db()
    assert (hook.revealed, hook.shown_to) == (False, [cast.teammate.seat.pk])


def test_the_next_draft_has_other_sub_quests_and_an_urgent_one_no_idle_ones(desk):
    first, second = (desk.compose(plot="traque").recipe["terms"]["asides"].values() for _ in range(2))
    assert set(first).isdisjoint(second)
    calm = {
        one["title"] for kind in ("errands", "detours") for one in material.common()[kind] if "calm" in one
    }
    for seed in range(20):
        draft = Draft(Chooser(Recipe("siege", "Theros", "long", "fair", "box", seed), Random(seed)))
        assert calm.isdisjoint(draft.recipe.asides.values())


def test_a_draft_without_cards_is_not_ready(cast):
    desk = Desk(cast, catalogue=False)
    assert [text.endswith("pas de deck") for text in desk.unready(desk.compose())] == [True] * 3
