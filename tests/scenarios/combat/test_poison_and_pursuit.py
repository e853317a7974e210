from django.urls import reverse

from rulebook.terms import Zone
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.characters import give
from tests.support.combat import Battle, url


def test_the_tenth_poison_counter_knocks_out_and_can_be_undone(cast):
    battle = Battle(cast)
    battle.start()
    hero = battle.ysolde
    assert battle.tries(hero, "poison", delta=-1).status_code == 409
    battle.does(hero, "poison", delta=9)
    assert "Poison 9" in cast.teammate.read(url("fight", battle.fight))
    assert (battle.life(hero), battle.fighter(hero).knocked_out) == (15, False)
    battle.does(hero, "poison", delta=1)
    assert (battle.life(hero), battle.fighter(hero).knocked_out) == (0, True)
    cast.mj.post(reverse("tables:undo", args=[Entry.objects.latest("number").pk]))
    assert (battle.life(hero), battle.fighter(hero).poison, battle.fighter(hero).knocked_out) == (
        15,
        9,
        False,
    )
    assert cast.teammate.post(url("poison", battle.fighter(hero)), {"delta": 1}).status_code == 404


def test_poison_fells_the_enemy(cast):
    battle = Battle(cast)
    battle.start()
    battle.mj("enemy_poison", delta=9)
    assert battle.fight.enemy_life == 20
    assert "succombe" in battle.mj("enemy_poison", delta=1)["toast"]
    assert battle.fight.enemy_life == 0


def test_a_planeswalker_is_pursued_with_their_deck_and_planes(cast):
    battle = Battle(cast)
    battle.prepare("planar", "Steppe sans fin")
    battle.prepare("deck", "Dague d’éther")
    battle.prepare("leader", "Garde du corps")
    give(cast, battle.ysolde, make_card("Contrée", "", "Plane — Orvanne"), 10, zone=Zone.PLANES)
    first = battle.start(enemy_planeswalker=True)
    terms = {"characters": [battle.ysolde.pk], "enemy_life": 10}
    assert cast.mj.post(url("pursue", first), terms).status_code == 409
    battle.mj("finish", outcome="draw")
    battle.mj("close", force=True)
    assert "le poursuivre" in cast.mj.read(url("fight", first))
    refused = cast.mj.post(url("pursue", first), {**terms, "characters": [battle.brann.pk]})
    assert "Brann en a 0" in refused.json()["refusal"]
    battle.mj("pursue", first, **terms)
    assert cast.mj.post(url("pursue", first), terms, force=True).status_code == 409
    pursuit = battle.fight
    assert (pursuit.kind, pursuit.enemy_life, pursuit.flight_allowed) == ("extraplanar", 10, False)
    assert not pursuit.pieces.filter(fighter=None).exists()
    assert "Steppe sans fin" in cast.mj.read(url("fight", pursuit))
    assert "Steppe sans fin" not in cast.owner.read(url("fight", pursuit))
    battle.mj("finish", outcome="won")
    assert "Dague d’éther" in cast.mj.read(url("fight", pursuit))
