import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from characters.actions import effects
from characters.models import Writings
from scenarios.play.actions import casting, dice, items, scenario
from scenarios.play.models import PlayedCard
from scenarios.play.queries import items as item_queries
from scenarios.prep.models import Scenario
from shops.models import Shop
from tables.journal.undo import undo
from tests.support.characters import arrange, make_character, make_deck
from tests.support.play import fresh, refusal, spell, told, url


def reveal(cast, item):
    return items.reveal(cast.mj.actor, item=item)


def test_a_new_campaign_says_what_to_do_first(cast):
    assert "Invite tes joueurs" in cast.mj.read(url("screen", cast.campaign))
    assert "pas encore de personnage" in cast.owner.read(url("table", cast.campaign))
    assert "Aucun scénario en cours" in cast.owner.read(url("tv", cast.campaign))


def test_each_is_sent_to_their_own_screen(cast):
    assert cast.owner.get(url("screen", cast.campaign)).url == url("table", cast.campaign)
    assert cast.mj.get(url("table", cast.campaign)).url == url("screen", cast.campaign)
    assert cast.outsider.get(url("tv", cast.campaign)).status_code == 404


def test_secrets_reach_only_those_who_may_read_them(cast, evening):
    Scenario.objects.update(notes="secret-scenario")
    Writings.objects.filter(character=evening.ysolde).update(mission="secret-mission")
    scene = evening.item("scene", "Le quai", text="public-text", notes="secret-notes")
    evening.item("npc", "secret-npc", scene=scene)
    evening.item("quest", "secret-quest")
    evening.scenario.shops.add(Shop.objects.create(campaign=cast.campaign, name="secret-shop"))
    reveal(cast, scene)

    def plant(rec):
        effects.change_gold(rec, evening.ysolde, 277, "own-gold")
        for name, visibility in (("secret-curse", "mj"), ("own-fever", "owner"), ("public-limp", "party")):
            effects.add_condition(rec, evening.ysolde, name, visibility=visibility)

    arrange(cast, plant)
    public, own = {"public-text", "public-limp"}, {"own-gold", "own-fever", "777\u00a0PO"}
    secret = {f"secret-{what}" for what in ("scenario", "mission", "notes", "npc", "quest", "shop", "curse")}

    def seen(person, name):
        page = person.read(url(name, cast.campaign))
        return {planted for planted in public | own | secret if planted in page}

    assert seen(cast.mj, "screen") == public | own | secret
    assert seen(cast.owner, "table") == public | own
    assert seen(cast.teammate, "table") == seen(cast.mj, "tv") == seen(cast.owner, "tv") == public


def test_the_tv_does_not_show_a_message_meant_for_the_mj(cast, evening):
    cast.mj.client.post(url("roll", cast.campaign), {"dice": "d6", "secret": "on", "reason": "secret-trap"})
    assert "secret-trap" not in cast.mj.read(url("tv", cast.campaign))


def test_the_party_is_where_the_mj_last_showed(cast, evening):
    quay, hall, letter = (
        evening.item("scene", "Quai"),
        evening.item("place", "Salle"),
        evening.item("handout", "Pli"),
    )

    def where():
        story = item_queries.story(evening.scenario, cast.owner.seat, evening.ysolde.pk)
        steps = item_queries.script(evening.scenario, "", {}, [evening.ysolde]).steps
        assert [step.pk for step in steps if step.has_party] == [story.scene.pk]
        return story.scene.title, [item.title for item in story.fresh], [item.title for item in story.earlier]

    for item in (hall, quay, letter):
        cast.mj.post(url("reveal", evening.scenario), {"item": item.pk})
    assert where() == ("Quai", ["Pli"], ["Salle"])
    back = reveal(cast, hall)
    assert where() == ("Salle", [], ["Pli", "Quai"])
    undo(cast.mj.actor, entry=back)
    cast.mj.post(url("hide", letter))
    assert where() == ("Quai", [], ["Salle"])


def test_the_mj_reads_ahead_without_revealing(cast, evening):
    evening.item("scene", "Quai")
    crypt = evening.item("scene", "Crypte", text="Un caveau inondé.")
    assert "caveau" not in cast.mj.read(url("screen", cast.campaign))
    assert "caveau" in cast.mj.read(url("screen", cast.campaign), {"scene": crypt.pk})
    assert "caveau" in cast.mj.read(url("item", crypt))
    assert cast.owner.get(url("item", crypt)).status_code == 404
    assert not fresh(crypt).revealed


def test_only_this_running_scenarios_items_are_revealed(cast, evening):
    draft = Scenario.objects.create(campaign=cast.campaign, title="La suite")
    item = draft.items.create(kind="scene", title="Plus tard")
    assert "plus là" in refusal(cast.mj.post(url("reveal", evening.scenario), {"item": item.pk}))
    assert "pas en cours" in refusal(cast.mj.post(url("reveal", draft), {"item": item.pk}))


def test_completing_a_hidden_quest_does_not_name_it(cast, evening):
    known, hidden = evening.item("quest", "Le phare"), evening.item("quest", "Le traître")
    reveal(cast, known)
    for quest in (known, hidden):
        cast.mj.post(url("complete", quest))
    assert "Quête accomplie : Le phare." in told(cast.owner)
    assert "traître" not in told(cast.owner)
    assert fresh(hidden).done


def test_queries_do_not_grow_with_the_party_or_the_scenario(cast, evening):
    def grow(name):
        character = make_character(cast, None, name)
        make_deck(cast, character, 2, 2)
        scenario.join(cast.mj.actor, scenario=evening.scenario, character=character)
        for kind in ("scene", "scene", "quest", "npc"):
            reveal(cast, evening.item(kind, name, text="Texte.", reward_gold=5))
        asked = {"characteristic": "luck", "difficulty": dice.Difficulty.EASY}
        dice.ask(cast.mj.actor, campaign=cast.campaign, characters=[character], **asked)

    def count():
        with CaptureQueriesContext(connection) as queries:
            for person, name in ((cast.mj, "screen"), (cast.owner, "table"), (cast.mj, "tv")):
                person.read(url(name, cast.campaign))
        return len(queries)

    grow("Orchis")
    count()  # Signs in.
    few = count()
    for name in ("Sauge", "Tilleul"):
        grow(name)
    count()  # Still sends ahead what it asked of the smaller party.
    assert count() == few


def test_someone_knocked_out_is_offered_only_a_whisper(cast, evening):
    def offered():
        page = cast.owner.read(url("table", cast.campaign))
        return [label for label in ("Jouer une carte", "Chuchoter", "Lancer un défi") if label in page]

    assert len(offered()) == 3
    arrange(cast, lambda rec: effects.change_life(rec, evening.ysolde, -evening.ysolde.life))
    assert offered() == ["Chuchoter"]


def test_an_elements_panel_starts_its_fight_or_its_test(cast, evening):
    fight, test = evening.item("fight", "Les crabes"), evening.item("test", "La falaise")
    assert reverse("combat:start", args=[fight.pk]) in cast.mj.read(url("item", fight))
    assert f"?element={test.pk}" in cast.mj.read(url("item", test))


def test_a_dead_character_has_no_test_to_answer_and_no_pv(cast, evening):
    asked = {"characteristic": "luck", "difficulty": dice.Difficulty.EASY}
    dice.ask(cast.mj.actor, campaign=cast.campaign, characters=[evening.ysolde], **asked)
    banners = reverse("banners", args=[cast.campaign.pk])
    sheet = reverse("characters:sheet", args=[evening.ysolde.pk])
    assert "Test de Chance" in cast.owner.read(banners)
    assert "Ysolde perd 1 PV" in cast.mj.read(sheet)
    assert cast.mj.post(reverse("characters:die", args=[evening.ysolde.pk])).status_code == 200
    assert "Test de Chance" not in cast.owner.read(banners)
    assert "Ysolde perd 1 PV" not in cast.mj.read(sheet)


@pytest.mark.parametrize("secret", [False, True])
def test_a_played_card_is_read_by_those_who_saw_it_until_it_is_settled(cast, evening, heard, secret):
    printing = spell("Étincelle", "R", "Éphémère")
    printing.card.text = "rules-text <b>"
    printing.card.save()
    [copy], sources = evening.holds(printing), evening.holds("R")
    casting.cast(cast.owner.actor, character=evening.ysolde, copy=copy, sources=sources, secret=secret)

    def readers(words):
        screens = {"mj": "screen", "owner": "table", "teammate": "table"}
        pages = {role: getattr(cast, role).read(url(name, cast.campaign)) for role, name in screens.items()}
        return {role for role, page in pages.items() if words in page}

    witnesses = {"mj", "owner"} if secret else {"mj", "owner", "teammate"}
    assert readers("rules-text &lt;b&gt;") == witnesses
    assert readers("il faut une carte rapide, très rapide ou immédiate.") == witnesses
    assert readers("Payée avec") == {"mj"}
    heard.clear()
    casting.settle(cast.mj.actor, played=PlayedCard.objects.get())
    assert ("play" in heard(cast.owner), readers("rules-text")) == (True, set())


def test_giving_keeps_its_character_from_one_tab_to_the_next(cast, evening):
    panel = cast.mj.read(url("gift", cast.campaign), {"quoi": "po", "pour": evening.brann.pk})
    assert f"?quoi=titre&amp;pour={evening.brann.pk}" in panel


def test_nothing_is_offered_to_pay_when_no_reward_is_planned(cast, evening):
    page = cast.mj.read(url("reward", evening.item("quest", "Rendre service")))
    assert "Marquer comme fait" in page and "Verser la récompense" not in page


def test_a_quest_folds_only_if_it_has_something_to_show(cast, evening):
    bare, written = evening.item("quest", "Le gué"), evening.item("quest", "Le pont", text="Il grince.")
    for quest in (bare, written):
        reveal(cast, quest)
    page = cast.owner.read(url("table", cast.campaign))
    assert f'<p class="tale" id="quest-{bare.pk}"' in page
    assert f'<details class="tale" id="quest-{written.pk}"' in page


def test_an_earlier_scene_folds_only_if_it_has_something_to_show(cast, evening):
    bare, written = evening.item("scene", "Le gué"), evening.item("scene", "Le pont", text="Il grince.")
    for scene in (bare, written, evening.item("scene", "La tour")):
        reveal(cast, scene)
    page = cast.owner.read(url("table", cast.campaign))
    assert f'<p class="tale" id="earlier-{bare.pk}"' in page
    assert f'<details class="tale" id="earlier-{written.pk}"' in page
