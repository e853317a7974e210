from django.db import connection
from django.test.utils import CaptureQueriesContext

from scenarios.combat.queries import fights
from scenarios.prep.models import ItemCard
from tests.support import play
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, make_deck
from tests.support.combat import Battle, url
from tests.support.intake import posted
from tests.support.play import errors, fresh, ids, refusal, told


def test_a_table_that_used_dice_only_types_the_final_life(battle, cast):
    battle.start()
    battle.mj("finish", outcome="won")
    assert "discarded" in errors(battle.tries(battle.ysolde, "count", discarded="beaucoup"))
    battle.does(battle.ysolde, "count", discarded=6, life=4)
    assert (battle.life(battle.ysolde), fresh(battle.ysolde).in_fight) == (4, False)
    battle.does(battle.brann, "count", discarded=4, life=0)
    assert fights.cards_owed(battle.fighter(battle.brann)) == 2
    battle.does(battle.brann, "count", discarded=17, life=0, planeswalks="on")
    assert fights.cards_owed(battle.fighter(battle.brann)) == 9
    battle.does(battle.brann, "give_back", copies=battle.cards(battle.brann, 9))
    assert battle.place(battle.brann).planeswalked
    assert "pas de butin" in refusal(battle.tries(battle.brann, "take", cards=posted(make_card())))
    assert "Montagne" in told(cast.teammate)
    assert "Montagne" not in told(cast.owner) + cast.owner.read(url("fight", battle.fight))


def test_losses_come_from_the_deck_and_are_previewed(battle, cast):
    ysolde = battle.ysolde
    others = battle.holds(make_card("Lance"), zone="barda") + battle.holds("W")
    battle.start()
    battle.mj("finish", outcome="fled")
    assert "Compte d’abord" in refusal(battle.tries(ysolde, "give_back"))
    battle.does(ysolde, "count", discarded=7)
    for copy in others:
        assert "deck joué" in refusal(battle.tries(ysolde, "give_back", copies=ids(copy)))
    assert "plus là" in refusal(battle.tries(ysolde, "give_back", copies=battle.cards(battle.brann, 1)))
    preview = cast.owner.read(url("preview", battle.fighter(ysolde)), {"copies": battle.cards(ysolde, 1)})
    assert "41/40" in preview
    battle.does(ysolde, "give_back", copies=battle.cards(ysolde, 1))
    assert "pas de pertes" in refusal(battle.tries(ysolde, "give_back", copies=battle.cards(ysolde, 1)))
    assert "pas de butin" in refusal(battle.tries(ysolde, "take_nothing"))
    assert not fresh(battle.ambush).done


def test_loot_in_priority_order_from_what_the_mj_lays_out(battle, cast):
    ysolde, brann = battle.ysolde, battle.brann
    club = battle.prepare("deck", "Gourdin")
    fight = battle.start()
    battle.does(brann, "leave", move="withdraw")
    battle.mj("finish", outcome="won")
    for each in (ysolde, brann):
        battle.does(each, "count", discarded=0)
    assert "Gourdin" not in cast.owner.read(url("fight", fight))
    assert "printing" in errors(battle.tries(ysolde, "take", printing=club.pk))
    battle.mj("lay_out", rows=ids(ItemCard.objects.get()))
    assert "Priorité" in refusal(battle.tries(brann, "take", printing=club.pk))
    assert "cards" in errors(battle.tries(ysolde, "take", cards=posted((club, 2))))
    undo = battle.does(ysolde, "take", printing=club.pk)["undo"]
    assert "déjà pris" in refusal(battle.tries(brann, "take", cards=posted(club)))
    battle.does(brann, "take", cards=posted("Carte hors catalogue"))
    assert battle.fight.stage == "over"
    assert cast.owner.post(undo).status_code == 409


def test_a_watcher_neither_loses_nor_loots(battle):
    battle.start(reward_gold=50)
    battle.does(battle.brann, "leave", move="watch")
    battle.mj("finish", outcome="won", pay="on")
    assert "pas de pertes" in refusal(battle.tries(battle.brann, "count", discarded=9))
    assert "pas de butin" in refusal(battle.tries(battle.brann, "take_nothing"))
    assert (fresh(battle.ysolde).gold, fresh(battle.brann).gold) == (550, 500)


def test_when_all_watch_the_group_flees(battle, cast):
    fight = battle.start()
    for each in (battle.ysolde, battle.brann):
        battle.does(each, "leave", move="watch")
    assert "Personne ne combat" in cast.owner.read(url("fight", fight))
    battle.mj("finish", outcome="fled")
    assert (battle.fight.stage, fresh(battle.scenario).succeeded) == ("over", None)


def test_all_ko_in_a_fight_to_the_death_fails_the_scenario(battle, cast):
    arrange(cast, lambda rec: rec.set(battle.brann, seniority=3))
    battle.start(to_the_death=True, flight_allowed=False)
    undo = battle.mj("finish", outcome="lost")["undo"]
    assert fresh(battle.scenario).succeeded is False
    for each in (battle.ysolde, battle.brann):
        assert (battle.life(each), battle.place(each).planeswalked) == (0, True)
    assert "KO" in refusal(battle.tries(battle.ysolde, "count", discarded=0, life=5))
    battle.does(battle.ysolde, "count", discarded=0)
    assert fights.cards_owed(battle.fighter(battle.ysolde)) == 7
    assert cast.mj.post(undo, force=True).status_code == 200
    assert (battle.fight.stage, battle.life(battle.ysolde)) == ("running", 15)
    assert fresh(battle.scenario).succeeded is None


def test_a_watcher_must_join_or_flee(battle, cast):
    fight = battle.start(to_the_death=True, flight_allowed=False)
    battle.does(battle.brann, "leave", move="watch")
    assert "rejoindre" in refusal(cast.mj.post(url("finish", fight), {"outcome": "lost"}))
    assert "pas permise" in refusal(cast.mj.post(url("finish", fight), {"outcome": "fled"}))
    battle.mj("adjust", title="Gué", enemy_life=20, to_the_death="on", flight_allowed="on")
    battle.mj("finish", outcome="lost")
    assert (battle.fighter(battle.brann).stance, fresh(battle.scenario).succeeded) == ("fled", None)
    his = {"fighter": battle.fighter(battle.ysolde).pk, "carrier": battle.brann.pk}
    assert "ton personnage" in refusal(cast.owner.post(url("carry", fight), his))
    cast.teammate.post(url("carry", fight), his)
    assert battle.place(battle.ysolde).carried_by == battle.brann


def test_planeswalking_later_while_still_ko_costs_five_more(battle, cast):
    battle.start()
    battle.mj("finish", outcome="lost")
    for each in (battle.ysolde, battle.brann):
        battle.does(each, "count", discarded=0)
        battle.does(each, "give_back", copies=battle.cards(each, 2))
    battle.hurt(battle.brann, -1)
    battle.hurt(battle.brann, 1)
    cast.teammate.post(play.url("planeswalk", battle.place(battle.brann)))
    assert (battle.fight.stage, battle.place(battle.brann).planeswalked) == ("over", True)
    cast.owner.post(play.url("planeswalk", battle.place(battle.ysolde)))
    assert "5\u00a0cartes à rendre" in cast.owner.read(url("fight", battle.fight))
    battle.does(battle.ysolde, "give_back", copies=battle.cards(battle.ysolde, 5))
    assert (battle.fight.stage, battle.fighter(battle.ysolde).lost) == ("over", 7)


def test_a_new_fight_waits_for_the_losses_of_the_last(battle):
    battle.start()
    battle.mj("finish", outcome="won")
    assert "autre combat" in refusal(battle.improvise(battle.ysolde))
    battle.does(battle.ysolde, "count", discarded=0)
    assert battle.improvise(battle.ysolde).status_code == 200


def test_an_extraplanar_pursuit(battle, cast):
    ysolde = battle.ysolde
    plane = make_card("Les Marches", "", "Plane — Dominaria")
    battle.holds(plane, 9)
    assert "en a 9" in refusal(battle.improvise(ysolde, kind="extraplanar"))
    battle.holds(plane)
    assert "au moins 10 PV" in refusal(battle.improvise(ysolde, kind="extraplanar", enemy_life=9))
    battle.improvise(ysolde, kind="extraplanar", enemy_life=10, to_the_death="on")
    battle.mj("finish", outcome="lost")
    place = battle.place(ysolde)
    assert (battle.life(ysolde), place.stranded, place.planeswalked) == (0, True, False)
    assert "Transplaner" not in cast.owner.read(url("fight", battle.fight))
    assert fresh(battle.scenario).succeeded is None


def test_a_solo_fight_between_two_scenarios(cast):
    battle = Battle(cast, started=False)
    assert "Improviser" in cast.mj.read(url("new", cast.campaign))
    assert "pas en cours" in refusal(cast.mj.post(url("start", battle.ambush)))
    assert "characters" in errors(battle.improvise())
    battle.improvise(battle.ysolde)
    assert "Escarmouche" in cast.teammate.read(url("fight", battle.fight))
    assert cast.teammate.post(url("enemy_life", battle.fight), {"delta": -1}).status_code == 404
    battle.mj("finish", outcome="won")
    battle.does(battle.ysolde, "count", discarded=3, life=9)
    battle.does(battle.ysolde, "take", cards=posted(make_card()))
    assert (battle.fight.scenario, battle.fight.stage, battle.life(battle.ysolde)) == (None, "over", 9)


def test_the_screen_s_queries_do_not_grow_with_the_fight(cast):
    battle = Battle(cast, started=False)

    def measure(*characters):
        for character in characters:
            give(cast, character, make_card(), len(characters), zone="barda")
        battle.improvise(*characters)
        address = url("fight", battle.fight)
        cast.mj.read(address)
        with CaptureQueriesContext(connection) as captured:
            cast.mj.read(address)
        return len(captured)

    third = make_character(cast, None, "Orchis")
    make_deck(cast, third)
    assert measure(third) == measure(battle.ysolde, battle.brann)


def test_a_pursuit_leaves_out_the_fallen_and_names_everyone_short_of_planes(battle, cast):
    reason = refusal(battle.improvise(battle.ysolde, battle.brann, kind="extraplanar"))
    assert "Ysolde en a 0 et Brann en a 0" in reason
    arrange(cast, lambda rec: rec.add(fresh(battle.brann), "life", -15))
    form = cast.mj.get(url("new", cast.campaign), {"poursuivre": "Le mage"}).context["form"]
    assert form["characters"].value() == [str(battle.ysolde.pk)]
