import pytest
from django.urls import reverse

from campaigns.actions import set_house_rules
from characters.collection.queries import linking
from characters.creation.queries import checklist
from characters.models import Copy
from characters.presets import actions, material
from characters.queries import figures, knowledge
from rulebook.house import HouseRules
from tables.errors import Refusal
from tables.journal import audit
from tables.journal.redo import redo
from tables.journal.undo import undo
from tests.support.cards import make_card
from tests.support.characters import make_character, running_scenario


def url(cast, name):
    return reverse(f"characters:{name}", args=[cast.campaign.pk])


def add(cast, *keys):
    return actions.add(cast.mj.actor, campaign=cast.campaign, keys=keys)


def take(cast, person, key):
    return person.post(url(cast, "take_preset"), {"preset": key})


def test_the_whole_party_is_ready_on_an_empty_installation(cast):
    assert "Ajouter les quatre" in cast.mj.read(url(cast, "party"))
    for _ in range(2):
        assert cast.mj.post(url(cast, "add_presets")).status_code == 200
    party = list(cast.campaign.characters.all())
    assert [(one.race, one.classes, one.colours, one.home_plane, one.is_active) for one in party] == [
        ("Humain", ["Soldat"], "WR", "Ravnica", True),
        ("Orochi", ["Moine"], "WG", "Kamigawa", True),
        ("Gobelin", ["Alchimiste"], "UR", "Mercadia", True),
        ("Chassenuit", ["Gredin"], "B", "Dominaria", True),
    ]
    checks = checklist.of(party, cast.campaign.rules)
    assert [check for one in party for check in checks[one.pk] if not check.passed] == []
    for one in party:
        [status] = figures.deck_statuses([one], cast.campaign.rules)[one.pk]
        assert (status.legality.size, status.legality.in_skill, status.legality.too_many) == (60, 36, ())
        assert one.copies.exclude(characteristic="").count() == 6
        assert knowledge.rows(one)[0].name == one.home_plane
        assert not one.copies.filter(printing__card__is_basic=True).exclude(plane="").exists()
    assert len({ability["text"] for one in party for ability in one.token_abilities}) == 16
    assert "Personnages tout prêts" not in cast.mj.read(url(cast, "party"))
    actions.add(cast.mj.actor, campaign=cast.campaign, keys=[one.preset for one in party])
    assert cast.campaign.characters.count() == 4
    assert audit.differences() == []


def test_catalogue_cards_are_used_and_the_others_can_be_linked_later(cast):
    axe = make_card("Scinde-os", "1", "Artifact — Equipment", name_en="Bonesplitter")
    add(cast, "boros")
    assert Copy.objects.filter(printing=axe).count() == 2
    shield = make_card("Kite Shield", "0", "Artifact — Equipment", name_en="Kite Shield")
    proposals, _ = linking.proposals(linking.typed_in_use(cast.campaign), None)
    assert [(each.typed.card.name, each.candidates) for each in proposals if each.certain] == [
        ("Bouclier normand", [shield])
    ]


def test_a_preset_follows_the_house_rules(cast):
    set_house_rules(cast.mj.actor, campaign=cast.campaign, rules=HouseRules(start_seniority=17, start_gold=9))
    add(cast, "kyren")
    one = cast.campaign.characters.get()
    [status] = figures.deck_statuses([one], cast.campaign.rules)[one.pk]
    assert (one.gold, status.legality.size, status.playable) == (9, 74, True)
    assert one.copies.exclude(characteristic="").count() == 6


def test_a_player_takes_one_and_only_they_read_its_mission(cast):
    mission = material.presets()["krov"].mission[:30]
    page = cast.owner.read(url(cast, "mine"))
    assert "Jouer Vesh" in page and mission not in page
    assert [take(cast, cast.owner, "krov").status_code for _ in range(2)] == [200, 200]
    assert take(cast, cast.owner, "boros").status_code == 409
    assert take(cast, cast.teammate, "krov").status_code == 409
    assert take(cast, cast.mj, "boros").status_code == 409
    assert take(cast, cast.teammate, "autre").status_code == 422
    assert cast.teammate.post(url(cast, "add_presets")).status_code == 404
    vesh = cast.campaign.characters.get()
    assert vesh.seat == cast.owner.seat
    assert mission in cast.owner.read(url(cast, "mine"), {"volet": "notes"})
    assert mission not in cast.teammate.read(
        reverse("characters:sheet", args=[vesh.pk], query={"volet": "notes"})
    )
    assert "Jouer Vesh" not in cast.teammate.read(url(cast, "mine"))


def test_one_that_the_mj_added_is_free_until_it_has_played(cast):
    add(cast, "boros", "krov")
    ilka, vesh = cast.campaign.characters.all()
    assert take(cast, cast.owner, "boros").status_code == 200
    running_scenario(cast, ilka, vesh)
    assert "Jouer Vesh" not in cast.teammate.read(url(cast, "mine"))
    assert take(cast, cast.teammate, "krov").status_code == 409
    assign = reverse("characters:assign", args=[vesh.pk])
    assert assign in cast.mj.read(url(cast, "party"))
    cast.mj.post(assign, {"seat": cast.teammate.seat.pk})
    assert [one.seat for one in cast.campaign.characters.all()] == [cast.owner.seat, cast.teammate.seat]
    assert assign not in cast.mj.read(url(cast, "party"))


def test_an_undone_preset_can_be_added_again_but_never_twice(cast):
    taken = actions.take(cast.owner.actor, campaign=cast.campaign, key="orochi", seat=cast.owner.seat)
    make_character(cast, cast.teammate)
    undone = undo(cast.owner.actor, entry=taken)
    assert not Copy.objects.exists()
    add(cast, "orochi")
    with pytest.raises(Refusal):
        redo(cast.owner.actor, entry=undone)
    assert cast.campaign.characters.filter(preset="orochi").count() == 1
    assert audit.differences() == []
