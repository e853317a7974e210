from django.urls import reverse

from characters.models import Copy
from scenarios.play.actions import wounds
from scenarios.play.queries import wounds as wound_queries
from tables.models import Entry
from tests.support.characters import arrange
from tests.support.combat import url
from tests.support.play import fresh, refusal, told


def test_a_prepared_fight_from_start_to_loot(battle, cast):
    ysolde, brann = battle.ysolde, battle.brann
    chief = battle.prepare("leader", "Cheffe des pillards")
    arrange(cast, lambda rec: wounds.store(rec, battle.campaign, None, 6))
    fight = battle.start(reward_gold=101)
    page = url("fight", fight)
    assert (fight.enemy_life, wound_queries.pending(battle.campaign)) == (14, 0)
    assert fresh(ysolde).in_fight
    for person in (cast.mj, cast.owner):
        assert "Cheffe des pillards" in person.read(page)
        assert "Voir le combat" in person.read(reverse("play:table", args=[battle.campaign.pk]))

    battle.hurt(ysolde, -4)
    battle.hurt(brann, 15)
    battle.mj("finish", outcome="won", pay="on")
    assert (fresh(ysolde).gold, fresh(brann).gold, fresh(battle.ambush).done) == (551, 550, True)
    assert "Compte tes cartes" in cast.owner.read(page)
    assert "Terminer pour Brann" in cast.mj.read(page)

    battle.does(ysolde, "count", discarded=16)
    assert "2\u00a0cartes à rendre" in cast.owner.read(page)
    assert "2 cartes, pas 1" in refusal(battle.tries(ysolde, "give_back", copies=battle.cards(ysolde, 1)))
    assert "après les pertes" in refusal(battle.tries(ysolde, "take", printing=chief.pk))
    assert battle.life(ysolde) == 19
    assert not battle.does(ysolde, "give_back", copies=battle.cards(ysolde, 2))["undo"]
    assert (battle.life(ysolde), fresh(ysolde).in_fight) == (15, False)
    assert Copy.everything.filter(holder=ysolde, fate="lost", retired=True).count() == 2
    assert "Prendre Cheffe des pillards" in cast.owner.read(page)
    battle.does(ysolde, "take", printing=chief.pk)
    looted = ysolde.copies.get(origin="loot")
    assert (looted.printing, looted.loyalty, looted.decks) == (chief, "S", [])

    # The MJ finishes for Brann, who is KO and still takes his share.
    his = battle.fighter(brann)
    battle.mj("count", his, discarded=16, life=0, knocked_out="on")
    battle.mj("give_back", his, copies=battle.cards(brann, 4))
    assert "illégal : il manque 2 cartes" in told(cast.teammate)
    assert "Choisis son butin" in cast.mj.read(url("settle", his))
    battle.mj("take_nothing", his)
    assert battle.fight.stage == "over"
    assert "Tout est réglé" in cast.owner.read(page)
    assert "Victoire" in cast.owner.read(url("list", battle.campaign))
    for kind in ("combat.start", "combat.end"):
        assert "pillards" in Entry.objects.get(kind=kind).lines.filter(public=True).first().text
