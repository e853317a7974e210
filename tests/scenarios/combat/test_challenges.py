from django.urls import reverse

from scenarios.combat.queries import fights
from scenarios.play.actions import scenario
from tests.support.characters import make_character, make_deck
from tests.support.combat import url
from tests.support.play import banners, errors, fresh, ids, refusal, told


def defy(battle, *rivals, **data):
    data = {"kind": "duel", "stake": "À gauche", "rivals": ids(*rivals), **data}
    return battle.cast.owner.post(url("new", battle.campaign), data)


def test_a_duel_from_the_stakes_to_the_card_taken(battle, cast):
    ysolde, brann = battle.ysolde, battle.brann
    assert "stake" in errors(defy(battle, brann, stake=""))
    assert "rivals" in errors(defy(battle, ysolde))
    defy(battle, brann)
    assert "déjà un défi" in refusal(defy(battle, brann))
    assert "On te défie" in banners(cast.teammate)
    assert not fresh(brann).in_fight
    assert "victoire imposera" in refusal(battle.tries(brann, "accept"))
    battle.does(brann, "accept", stake="À droite")
    assert "KO ou un abandon" in refusal(cast.owner.post(url("award", battle.fight), {"side": 0}))
    for person in (cast.mj, cast.owner):
        assert "Ysolde perd 5 PV" in person.read(url("fight", battle.fight))
    battle.hurt(ysolde, 4)
    battle.does(brann, "life", life=0)
    assert cast.owner.post(url("award", battle.fight), {"side": 0}).status_code == 200
    assert "L’enjeu s’impose : « À gauche »" in told(cast.teammate)

    battle.does(ysolde, "count", discarded=0)
    battle.does(brann, "count", discarded=0)
    winner = battle.fighter(ysolde).pk
    assert "après les pertes" in refusal(
        battle.tries(brann, "cede", winner=winner, copy=battle.cards(brann, 1))
    )
    battle.does(brann, "give_back", copies=battle.cards(brann, 2))
    assert "remets une carte" in banners(cast.teammate)
    assert "Automate" in cast.teammate.read(url("fight", battle.fight))
    assert "Automate" not in cast.owner.read(url("fight", battle.fight))
    (card,) = battle.cards(brann, 1)
    onlooker = cast.seat("Curieuse")
    battle.does(brann, "cede", winner=winner, copy=card)
    name = ysolde.copies.get(pk=card).printing.card.name
    assert f"Ysolde prend {name} à Brann." in told(cast.owner)
    assert name in cast.owner.read(url("fight", battle.fight)).partition("Carte reçue")[2]
    assert name not in onlooker.read(url("fight", battle.fight)) + told(onlooker)
    ceded = cast.campaign.table.entries.get(kind="combat.cede")
    assert cast.mj.post(reverse("tables:undo", args=[ceded.pk])).status_code == 200
    assert name not in cast.owner.read(url("fight", battle.fight))
    battle.does(brann, "cede", winner=winner, copy=card)
    assert ysolde.copies.get(pk=card).decks == []
    assert "illégal" in told(cast.teammate)
    assert "illégal" not in told(cast.owner)
    assert (battle.fight.stage, battle.life(ysolde), battle.life(brann)) == ("over", 11, 0)
    kinds = cast.campaign.table.entries.values_list("kind", flat=True)
    assert {"combat.start", "combat.end"} <= set(kinds)


def test_two_against_one_arranged_by_the_mj(battle, cast):
    orchis = make_character(cast, None, "Orchis")
    make_deck(cast, orchis)
    scenario.join(cast.mj.actor, scenario=battle.scenario, character=orchis)
    battle.improvise(battle.ysolde, battle.brann, orchis, kind="duel", enemy_life="")
    hers = battle.fighter(battle.ysolde)
    assert "Avec Brann" in cast.mj.read(url("fight", battle.fight))
    battle.does(battle.ysolde, "accept", stake="On reste")
    battle.does(battle.brann, "accept", ally=hers.pk)
    assert "deux camps" in refusal(cast.mj.post(url("accept", battle.fighter(orchis)), {"ally": hers.pk}))
    battle.mj("accept", battle.fighter(orchis), stake="On part")
    assert battle.fight.title == "Ysolde et Brann contre Orchis"
    battle.does(battle.brann, "leave", move="concede")
    assert battle.fight.stage == "running"
    battle.mj("leave", battle.fighter(orchis), move="concede")
    assert [row.won for row in fights.roster(battle.fight)] == [True, True, False]


def test_a_declined_challenge_leaves_nothing_behind(battle, cast):
    defy(battle, battle.brann)
    battle.does(battle.brann, "decline")
    assert "Défi sans suite" in cast.owner.read(url("fight", battle.fight))
    assert defy(battle, battle.brann).status_code == 200


def test_pour_du_beurre_between_players_gives_life_back(battle, cast):
    battle.hurt(battle.brann, 3)
    defy(battle, battle.brann, kind="friendly", consequence="Il fait la vaisselle")
    battle.does(battle.brann, "accept")
    battle.hurt(battle.brann, 12)
    battle.hurt(battle.ysolde, -6)
    battle.mj("award", side=0)
    assert (battle.fight.stage, battle.life(battle.ysolde), battle.life(battle.brann)) == ("over", 15, 12)
    assert not fresh(battle.brann).in_fight
    assert "Il fait la vaisselle" in told(cast.teammate)
    assert "Aucune carte perdue" in cast.teammate.read(url("fight", battle.fight))


def test_pour_du_beurre_against_a_pnj_knocks_nobody_out(battle):
    battle.improvise(battle.ysolde, kind="friendly", to_the_death="on")
    battle.hurt(battle.ysolde, 15)
    battle.mj("finish", outcome="lost")
    assert (battle.fight.stage, battle.life(battle.ysolde)) == ("over", 15)
    assert not battle.place(battle.ysolde).planeswalked


def test_the_loser_of_a_duel_has_not_finished_until_the_card_is_settled(battle, cast):
    def statuses():
        return [hero.status for hero in cast.mj.get(url("fight", battle.fight)).context["board"].heroes]

    defy(battle, battle.brann)
    battle.does(battle.brann, "accept", stake="À droite")
    battle.does(battle.brann, "leave", move="concede")
    for character in (battle.ysolde, battle.brann):
        assert battle.does(character, "count", discarded=0)["toast"] == "Aucune carte à rendre."
    assert statuses() == ["Choisit son butin", "Remet une carte"]
    battle.does(battle.ysolde, "take_nothing")
    assert statuses() == ["L’emporte", "S’incline"]
