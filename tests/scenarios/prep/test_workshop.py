import html
import re

import pytest
from django.urls import reverse

from campaigns import story
from cards.picks import Pick
from scenarios.ending.closing import actions as closing
from scenarios.prep.models import Item, Scenario
from scenarios.prep.queries import outline
from shops.actions import shops
from shops.actions import stock as stock_actions
from tables import prose
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import arrange, make_character, make_deck, running_scenario
from tests.support.intake import posted
from tests.support.shops import make_shop, stock


@pytest.fixture
def scenario(cast):
    cast.mj.post(reverse("prep:create", args=[cast.campaign.pk]), {"title": "La Tour", "plane": "Ravnica"})
    return Scenario.objects.get()


def add(cast, scenario, kind, title, scene=None):
    data = {"kind": kind, "title": title, "scene": scene.pk if scene else ""}
    assert cast.mj.post(reverse("prep:add_item", args=[scenario.pk]), data).status_code == 200
    return Item.objects.get(title=title)


def page(cast, scenario):
    return html.unescape(cast.mj.read(reverse("prep:scenario", args=[scenario.pk]))).replace("\u00a0", " ")


def test_a_retried_gesture_creates_one_scenario_with_its_main_quest(cast):
    for _ in range(2):
        cast.mj.post(reverse("prep:create", args=[cast.campaign.pk]), {"title": "La Tour"}, key="k")
    assert list(Scenario.objects.get().items.values_list("kind", "is_main")) == [("quest", True)]


def test_a_new_scenarios_plan_is_spelled_as_the_cards_spell_it(cast):
    cast.mj.post(reverse("prep:create", args=[cast.campaign.pk]), {"title": "La Tour", "plane": "ravnica"})
    assert Scenario.objects.get().plane == "Ravnica"


def test_scenes_are_ordered_and_hold_their_contents(cast, scenario):
    first, second = add(cast, scenario, "scene", "Le pont"), add(cast, scenario, "place", "La cave")
    add(cast, scenario, "fight", "Les rats", scene=second)
    add(cast, scenario, "npc", "Le passeur")
    cast.mj.post(reverse("prep:move_item", args=[second.pk]), {"direction": "up"})
    titles = [node.item.title for node in outline.of(scenario).everything]
    assert titles == ["Quête principale", "La cave", "Les rats", first.title, "Le passeur"]


def test_a_discarded_scene_leaves_its_contents_in_sight_and_comes_back(cast, scenario):
    scene = add(cast, scenario, "scene", "Le pont")
    add(cast, scenario, "fight", "Le troll", scene=scene)
    cast.mj.post(reverse("prep:discard_item", args=[scene.pk]))
    assert [node.item.title for node in outline.of(scenario).loose] == ["Le troll"]
    cast.mj.post(reverse("prep:recover_item", args=[scene.pk]))
    assert [node.item.title for node in outline.of(scenario).stages[0].contents] == ["Le troll"]
    assert audit.differences() == []


def test_a_started_scenario_cannot_be_discarded(cast):
    started = running_scenario(cast)
    assert cast.mj.post(reverse("prep:discard", args=[started.pk]), force=True).status_code == 409


def test_settings_save_one_by_one_and_refuse_nonsense(cast, scenario):
    fight = add(cast, scenario, "fight", "Le troll")
    url = reverse("prep:item_setting", args=[fight.pk])
    cast.mj.post(url, {"field": "reward_gold", "reward_gold": "1,50 €"})
    refused = cast.mj.post(url, {"field": "enemy_life", "enemy_life": "beaucoup"})
    assert "nombre entier" in refused.json()["errors"]["enemy_life"][0]
    assert cast.mj.post(url, {"field": "revealed", "revealed": "on"}).status_code == 404
    fight.refresh_from_db()
    assert (fight.reward_gold, fight.enemy_life, fight.flight_allowed) == (150, 20, True)


def test_a_new_leader_leaves_the_former_one_in_play(cast, scenario):
    fight = add(cast, scenario, "fight", "Le troll")
    for name in ("Troll", "Ogre"):
        data = {"role": "leader", "cards": posted(make_card(name, "{3}", "Creature — Troll"))}
        for _ in range(2):
            cast.mj.post(reverse("prep:add_cards", args=[fight.pk]), data, key=name)
    cards = fight.cards.order_by("role").values_list("printing__card__name", "role")
    assert list(cards) == [("Ogre", "leader"), ("Troll", "permanent")]


def test_a_text_written_meanwhile_is_never_overwritten(cast, scenario):
    url = reverse("prep:text", args=[scenario.pk])
    read_at = {"field": "notes", "version": prose.version("")}
    assert cast.mj.post(url, {**read_at, "text": "Première idée"}).status_code == 200
    conflict = cast.mj.post(url, {**read_at, "text": "Seconde idée"})
    assert (conflict.status_code, conflict.json()["theirs"]) == (409, "Première idée")
    assert Scenario.objects.get().notes == "Première idée"


def test_readiness_names_what_is_missing_until_it_is_mended(cast, scenario):
    hero = make_character(cast, cast.owner)
    make_deck(cast, hero, in_skill=18, lands=20)
    stranger = make_card("Ours", "{1}{G}", "Creature — Bear", plane="Dominaria", price=None)
    shop = arrange(
        cast, lambda rec: shops.found(rec, cast.campaign, name="Le Bazar", kind="free", plane="Ravnica")
    )
    arrange(cast, lambda rec: stock_actions.shelve(rec, shop, [Pick(stranger)]))
    switch = {"subject": shop.pk, "on": "on"}
    cast.mj.post(reverse("prep:shop", args=[scenario.pk]), switch)
    text = page(cast, scenario)
    for missing in (
        "au moins un combat",
        "1 prix manquant",
        "1 carte d’un autre plan",
        "illégal",
        "5 points",
    ):
        assert missing in text
    add(cast, scenario, "fight", "Le troll")
    cast.mj.post(reverse("prep:mission", args=[scenario.pk]), {"subject": hero.pk, "on": "on"})
    assert "3 points à voir" in page(cast, scenario)


def test_markdown_keeps_users_text_as_text(cast):
    text = "**gras** <script>x</script> [a](javascript:alert(1)) ![i](https://a.test/i.png) [[<b>Choc]]"
    rendered = story.render(text, cast.campaign.pk)
    assert "<strong>gras</strong>" in rendered
    assert not re.search('<script|<img|<b>|href="javascript', rendered)


def test_a_card_link_opens_that_card_and_cannot_be_forged(cast):
    card = make_card("Épée d’ombre", "{2}", "Artifact", owner=cast.mj.user)
    [address] = re.findall('href="([^"]+)"', story.render("[[epee d'ombre]]", cast.campaign.pk))
    assert cast.owner.get(address).url == reverse("cards:detail", args=[card.pk])
    forged = reverse("campaigns:named_card", args=[cast.campaign.pk])
    assert cast.owner.get(forged, {"nom": "Épée d’ombre"}).status_code == 404


def test_readiness_points_out_a_misspelt_card_link(cast, scenario):
    make_card("Choc", "{R}", "Instant")
    Scenario.objects.filter(pk=scenario.pk).update(pitch="Un [[choc]].", notes="Puis un [[ Chok ]].")
    assert re.search(r"ne s’appelle «\sChok\s»<", page(cast, scenario))


def test_a_leader_is_one_card(cast, scenario):
    fight = add(cast, scenario, "fight", "Le troll")
    cards = posted((make_card("Troll", "{3}{G}", "Creature — Troll"), 2))
    response = cast.mj.post(reverse("prep:add_cards", args=[fight.pk]), {"role": "leader", "cards": cards})
    assert response.status_code == 422
    assert not fight.cards.exists()


def test_the_printed_scenario_holds_its_shops_and_their_stock(cast, scenario):
    shop = make_shop(cast, keeper="Maître Orsin", notes="Il triche.")
    stock(cast, shop, make_card("Dague de contrebande", "1", "Artifact"), hidden=True)
    scenario.shops.add(shop)
    text = cast.mj.get(reverse("prep:print", args=[scenario.pk])).text
    for expected in ("Maître Orsin", "Il triche.", "Dague de contrebande", "cachée"):
        assert expected in text


def test_a_finished_scenario_leads_to_its_chronicle_instead_of_asking_if_it_is_ready(cast):
    scenario = running_scenario(cast, make_character(cast, cast.owner))
    assert "Prêt à jouer" in page(cast, scenario)

    closing.close(cast.mj.actor, scenario=scenario, succeeded=True, weeks=0, awards=[])

    assert "Prêt à jouer" not in page(cast, scenario)
    assert reverse("ending:chapter", args=[scenario.pk]) in page(cast, scenario)


def test_a_title_cannot_be_emptied(cast):
    scenario = Scenario.objects.create(campaign=cast.campaign, title="Le Péage")
    item = scenario.items.create(kind="scene", title="Le pont")
    for name, row in (("text", scenario), ("item_text", item)):
        data = {"field": "title", "text": " ", "version": prose.version(row.title)}
        assert cast.mj.post(reverse(f"prep:{name}", args=[row.pk]), data).status_code == 422
        assert type(row).objects.get(pk=row.pk).title == row.title
