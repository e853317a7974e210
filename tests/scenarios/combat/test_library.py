"""An adversary of the library in an improvised fight."""

import pytest
from django.urls import reverse

from scenarios.prep.models import Adversary
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.combat import Battle, url
from tests.support.play import errors, told


def pirates(campaign):
    adversary = Adversary.objects.create(campaign=campaign, title="Les pirates", enemy_life=27)
    for role, name in (
        ("leader", "Capitaine borgne"),
        ("reinforcement", "Mousse"),
        ("deck", "Botte secrète"),
    ):
        adversary.cards.create(role=role, printing=make_card(name), turns=2)
    return adversary


def on_the_table(fight):
    return {piece.printing.card.name: piece.place for piece in fight.pieces.all()}


def test_it_brings_its_cards_and_keeps_its_deck_secret(battle, cast):
    adversary = pirates(cast.campaign)
    form = cast.mj.get(url("new", cast.campaign), {"adversary": adversary.pk}).context["form"]
    assert (form["title"].value(), form["enemy_life"].value()) == ("Les pirates", 27)
    battle.improvise(battle.ysolde, adversary=adversary.pk, title="Des inconnus", enemy_life=25)
    fight = battle.fight
    assert (fight.title, fight.enemy_life) == ("Des inconnus", 25)
    assert on_the_table(fight) == {"Capitaine borgne": "in_play", "Mousse": "waiting"}
    battle.mj("finish", outcome="won")
    assert "Botte secrète" in cast.mj.read(url("fight", fight))
    seen = cast.owner.read(url("fight", fight)) + told(cast.owner)
    assert "Botte" not in seen and "pirates" not in seen
    assert (adversary.cards.count(), audit.differences()) == (3, [])


def test_undoing_the_fight_takes_it_out_of_the_scenario(battle, cast):
    battle.improvise(battle.ysolde, adversary=pirates(cast.campaign).pk)
    assert battle.scenario.items.filter(title="Les pirates").exists()
    start = cast.campaign.table.entries.get(kind="combat.start")
    assert cast.mj.post(reverse("tables:undo", args=[start.pk])).status_code == 200
    assert (battle.fight, list(battle.scenario.items.all())) == (None, [battle.ambush])


@pytest.mark.parametrize(("started", "kind"), [(False, "ordinary"), (True, "friendly")])
def test_between_scenarios_or_pour_du_beurre_it_leaves_no_item(cast, started, kind):
    battle = Battle(cast, started)
    battle.improvise(battle.ysolde, kind=kind, adversary=pirates(cast.campaign).pk)
    assert (battle.fight.item, len(on_the_table(battle.fight))) == (None, 2)


def test_another_campaigns_adversary_is_refused(battle, cast):
    assert "adversary" in errors(battle.improvise(battle.ysolde, adversary=pirates(cast.other_campaign).pk))
