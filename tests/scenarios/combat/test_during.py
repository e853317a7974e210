import pytest
from django.urls import reverse

from characters.models import Deck
from scenarios.combat.models import ENEMY
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_deck
from tests.support.combat import url
from tests.support.intake import posted
from tests.support.play import errors, fresh, refusal, told


def test_deck_and_watching_are_free_until_the_first_blow(battle, cast):
    ysolde, brann = battle.ysolde, battle.brann
    second = make_deck(cast, ysolde)
    empty = arrange(cast, lambda rec: rec.create(Deck(character=ysolde, name="Brouillon")))
    fight = battle.start()
    assert "Brouillon" in cast.owner.read(url("fight", fight))
    assert "Brouillon" not in cast.teammate.read(url("fight", fight))
    assert "illégal" in refusal(battle.tries(ysolde, "deck", deck=empty.pk))
    assert "deck" in errors(battle.tries(ysolde, "deck", deck=battle.decks[brann].pk))
    battle.does(ysolde, "deck", deck=second.pk)
    battle.does(brann, "leave", move="watch")
    assert not fresh(brann).in_fight
    battle.does(brann, "join", from_start=1)
    assert (battle.fighter(brann).throughout, battle.fighter(brann).skips) == (True, 0)
    battle.does(brann, "leave", move="watch")

    battle.mj("enemy_life", delta=-1)
    assert "engagé" in refusal(battle.tries(ysolde, "deck", deck=battle.decks[ysolde].pk))
    assert "engagé" in refusal(battle.tries(ysolde, "leave", move="watch"))
    assert "engagé" in refusal(battle.tries(brann, "join", from_start=1))
    battle.does(brann, "join")
    assert (battle.fighter(brann).throughout, battle.fighter(brann).skips) == (False, 1)
    assert battle.fighter(ysolde).deck == second


def test_without_a_legal_deck_one_watches_unless_the_mj_forces_it(battle, cast):
    arrange(cast, lambda rec: rec.set(battle.brann, seniority=3))
    fight = battle.start()
    assert battle.fighter(battle.brann).stance == "watching"
    assert "Sans deck légal" in cast.teammate.read(url("fight", fight))
    assert "pas de deck légal" in refusal(battle.tries(battle.brann, "join"))
    battle.mj("join", battle.fighter(battle.brann), force=True)
    assert battle.fighter(battle.brann).deck == battle.decks[battle.brann]


def test_coming_back_keeps_everything_and_skips_a_turn(battle):
    ysolde = battle.ysolde
    battle.start()
    battle.does(ysolde, "ability", slot=0)
    battle.does(ysolde, "leave", move="withdraw")
    assert fresh(ysolde).in_fight
    assert "ne combat pas" in refusal(battle.tries(ysolde, "loyalty", delta=1))
    battle.does(ysolde, "join")
    back = battle.fighter(ysolde)
    assert (back.token, back.loyalty, back.skips, back.throughout) == ("in_play", 4, 1, False)


def test_the_token(battle, cast):
    ysolde = battle.ysolde
    written = [{"cost": "-X", "text": "Brûle."}, {"cost": "-9", "text": "Secret du jeton."}]
    arrange(cast, lambda rec: rec.set(ysolde, token_abilities=written))
    fight = battle.start()
    battle.does(ysolde, "token", place="in_play")
    assert "Valeur de X" in cast.owner.read(url("fight", fight))
    assert "Secret du jeton" not in cast.teammate.read(url("fight", fight))
    assert "pas débloquée" in refusal(battle.tries(ysolde, "ability", slot=1))
    assert "que 3" in refusal(battle.tries(ysolde, "ability", slot=0, x=4))
    battle.does(ysolde, "ability", slot=0, x=2)
    battle.does(ysolde, "loyalty", delta=-5)
    lost = battle.fighter(ysolde)
    assert (lost.token, lost.loyalty, lost.skips) == ("gone", 0, 1)
    assert "prochain combat" in refusal(battle.tries(ysolde, "token", place="in_play"))
    battle.does(ysolde, "skip")
    assert "plus de tour" in refusal(battle.tries(ysolde, "skip"))

    battle.mj("finish", outcome="draw")
    battle.mj("close", force=True)
    battle.start()
    assert (battle.fighter(ysolde).token, battle.fighter(ysolde).loyalty) == ("waiting", 3)


def test_barda_is_paid_with_counters_whatever_its_colours(battle, cast):
    give(cast, battle.ysolde, make_card("Hibou", "1U"), zone="barda")
    give(cast, battle.ysolde, make_card("Mule", "1"), zone="barda", barda_state="left")
    give(cast, battle.ysolde, make_card("Dague volée", "1"), zone="barda", secret=True)
    fight = battle.start()
    dagger, owl = fight.pieces.all()
    for piece in (owl, dagger):
        cast.owner.post(url("piece_counters", piece), {"delta": 1})
    assert "manque 1 marqueur" in refusal(cast.owner.post(url("piece_place", owl), {"place": "in_play"}))
    cast.owner.post(url("piece_counters", owl), {"delta": 1})
    for place in ("in_play", "gone"):
        cast.owner.post(url("piece_place", owl), {"place": place})
        assert fresh(owl).place == place
    assert "place" in errors(cast.owner.post(url("piece_place", owl), {"place": "waiting"}))
    seen = cast.teammate.read(url("fight", fight)) + told(cast.teammate)
    assert "Hibou" in seen
    assert "Dague" not in seen
    assert "Dague" in cast.owner.read(url("fight", fight))
    assert cast.teammate.post(url("piece_counters", dagger), {"delta": 1}).status_code == 404


def test_turns_skips_and_reinforcements(battle, cast):
    battle.prepare("leader", "Cheffe")
    battle.prepare("reinforcement", "Archer", turns=2)
    fight = battle.start(enemy_starts=True)
    leader, archer = fight.pieces.all()

    def advance():
        battle.mj("next_turn", played=battle.fight.turns_played)
        return battle.fight.turn

    assert (advance(), fresh(archer).counters, advance()) == (ENEMY, 1, 0)
    assert "vient de passer" in refusal(cast.owner.post(url("next_turn", fight), {"played": 1}))
    assert "début de son tour" in refusal(battle.tries(battle.brann, "leave", move="withdraw"))
    battle.mj("piece_place", leader, place="gone")
    assert (advance(), advance(), fresh(archer).place) == (1, 0, "waiting")
    battle.hurt(battle.brann, 15)
    assert (advance(), fresh(archer).place) == (ENEMY, "in_play")
    battle.mj("stop_counting")
    assert battle.fight.turn is None


def test_the_mj_changes_a_fight_under_way(battle, cast):
    battle.improvise(battle.ysolde)
    for name in ("adjust", "deploy"):
        assert "<form" in cast.mj.read(url(name, battle.fight))
    battle.mj("adjust", title="Ogre", enemy_life=30, to_the_death="on")
    battle.mj("deploy", cards=posted("Loup de l’ogre"), role="reinforcement", turns=1)
    battle.mj("arrive", character=battle.brann.pk)
    fight, wolf = battle.fight, battle.fight.pieces.get()
    assert (fight.title, fight.enemy_life, fight.to_the_death) == ("Ogre", 30, True)
    assert "pas permise" in refusal(battle.tries(battle.brann, "leave", move="flee"))
    battle.mj("piece_counters", wolf, delta=-1)
    assert "Loup de l’ogre arrive en renfort" in told(cast.owner)
    assert "Loup de l’ogre" in cast.owner.read(reverse("cards:detail", args=[wolf.printing_id]))


def test_blows_undo_in_any_order_and_undoing_the_start_frees_everyone(battle, cast):
    response = cast.mj.post(url("start", battle.ambush))
    assert cast.mj.post(url("start", battle.ambush)).json() == response.json()
    first = cast.owner.post(url("enemy_life", battle.fight), {"delta": -3}).json()["undo"]
    battle.mj("enemy_life", delta=-2)
    assert cast.owner.post(first).status_code == 200
    assert battle.fight.enemy_life == 18
    battle.hurt(battle.ysolde, -5)
    start = cast.campaign.table.entries.get(kind="combat.start")
    assert cast.mj.post(reverse("tables:undo", args=[start.pk]), force=True).status_code == 200
    assert (battle.fight, fresh(battle.ysolde).in_fight, battle.life(battle.ysolde)) == (None, False, 15)


@pytest.mark.parametrize("page", ["play:table", "play:tv", "combat:list"])
def test_what_the_mj_prepared_stays_secret(battle, cast, page):
    battle.prepare("deck", "Botte secrète")
    battle.prepare("reward", "Trésor caché")
    address = reverse(page, args=[cast.campaign.pk])
    assert "pillards" not in cast.owner.read(address)
    fight = battle.start(notes="Il bluffe.", reward_gold=7531)
    assert "Il bluffe." in cast.mj.read(url("fight", fight))
    seen = (cast.mj if page == "play:tv" else cast.owner).read(address)
    assert "pillards" in seen
    seen += cast.owner.read(url("fight", fight)) + told(cast.owner)
    assert not [secret for secret in ("Botte", "Trésor", "bluffe", "7\u00a0531") if secret in seen]


def test_players_act_for_their_own_character_only(battle, cast):
    fight = battle.start()
    hers = battle.fighter(battle.ysolde)
    assert cast.outsider.get(url("fight", fight)).status_code == 404
    for name in ("leave", "life", "loyalty", "count", "give_back", "take", "cede"):
        assert cast.teammate.post(url(name, hers)).status_code == 404
    for name in ("settle", "preview", "moves"):
        assert cast.teammate.get(url(name, hers)).status_code == 404
    for name in ("finish", "adjust", "deploy", "close", "lay_out"):
        assert cast.owner.post(url(name, fight)).status_code == 404
    assert cast.owner.post(url("start", battle.ambush)).status_code == 404
