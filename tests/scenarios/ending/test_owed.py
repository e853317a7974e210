import pytest

from cards import basics
from characters.actions import holdings
from tests.support.cards import make_card
from tests.support.characters import arrange
from tests.support.ending import shown, url
from tests.support.intake import posted
from tests.support.play import errors, fresh, refusal
from tests.support.shops import in_box


@pytest.fixture
def debt(end):
    """Two commons of Theros."""
    end.known_on("Theros", 2)
    end.close()
    end.post("reap", {"points-0": "2", "lot-0-0-2": "common"})
    return end.now.debts.get()


def proposed(cast, debt, source):
    rows = cast.mj.get(url("debt", debt), {"source": source}).context["proposed"]
    return {row["pick"].printing.card.name: row["value"] for row in rows}


def test_proposals_match_plan_rarity_and_colours(cast, end, debt):
    hoplite = make_card("Hoplite", "W", plane="Theros")
    make_card("Satyre", "R", plane="Theros")
    make_card("Triton", "U", plane="Theros")
    make_card("Archonte", "W", plane="Theros", rarity="rare")
    make_card("Leonin", "W", plane="Alara")
    in_box(cast, hoplite)
    assert list(proposed(cast, debt, "box")) == ["Hoplite"]
    found = proposed(cast, debt, "catalogue")
    assert sorted(found) == ["Hoplite", "Satyre"]
    assert "2 communes de Theros" in shown(cast.mj, url("owed", cast.campaign))
    for _ in range(2):
        assert (
            cast.mj.post(url("deliver", debt), {"proposed": list(found.values())}, key="once").status_code
            == 200
        )
    assert list(end.now.copies.values_list("origin", flat=True)) == ["harvest"] * 2
    assert "Tu ne dois rien" in shown(cast.mj, url("owed", cast.campaign))


def test_a_delivery_is_checked_can_be_partial_and_ends_revision(cast, end, debt):
    wrong = {"cards": posted(make_card("Archonte", plane="Theros", rarity="rare"))}
    assert "ne compte pas" in refusal(cast.mj.post(url("deliver", debt), wrong))
    assert "au moins une carte" in refusal(cast.mj.post(url("deliver", debt)))
    assert cast.owner.post(url("deliver", debt), wrong).status_code == 404
    cast.mj.post(url("deliver", debt), {"cards": posted(make_card("Clé", "1", "Artifact"))})
    assert (fresh(debt).left, end.now.copies.get().plane) == (1, "Theros")
    assert "reçoit Clé" in refusal(end.post("revise", {"step": "harvest"}))
    cast.mj.post(url("deliver", debt), wrong, force=True)
    assert (fresh(debt).left, end.now.copies.count()) == (0, 2)
    assert "plus dues" in refusal(cast.mj.post(url("deliver", debt), wrong, force=True))


def test_a_lost_card_comes_back_once_with_its_tags(cast, end, debt):
    hoplite = make_card("Hoplite", plane="Theros")
    lost, sold = end.holds(hoplite, 2, characteristic="will")
    foreign = end.holds(make_card("Leonin", plane="Alara"))
    arrange(cast, lambda rec: holdings.take(rec, end.ysolde, [lost, *foreign], "lost"))
    arrange(cast, lambda rec: holdings.take(rec, end.ysolde, [sold], "sold"))
    assert cast.mj.get(url("debt", debt, "?source=lost")).context["lost"] == [lost]
    cast.mj.post(url("deliver", debt), {"recovered": [lost.pk]})
    assert list(end.now.copies.values_list("pk", "characteristic", "fate")) == [(lost.pk, "will", "")]
    for copy in (lost, sold):
        assert list(errors(cast.mj.post(url("deliver", debt), {"recovered": [copy.pk]}))) == ["recovered"]


def test_fructification_is_delivered_in_colours_and_counts_as_in_skill(cast, end):
    end.close()
    end.post("spend", {"fructification": "1"})
    debt = end.now.debts.get()
    assert "couleurs" in refusal(
        cast.mj.post(url("deliver", debt), {"cards": posted(make_card("Onde", "U"))})
    )
    cast.mj.post(url("deliver", debt), {"cards": posted((make_card("Choc", "R", "Instant"), 4))})
    assert end.now.copies.filter(in_skill=True).count() == 4
    cast.mj.post(url("waive", debt))
    assert fresh(debt).left == 0


def test_exploration_brings_a_new_plane_card_and_lands(cast, end):
    end.holds(make_card("Les Dunes", "", "Plane — Rabiah"))
    make_card("La Cité close", "", "Plane — Ravnica")
    end.close()
    end.post("occupy", {"choice": "explore"})
    plane, lands = end.now.debts.all()
    found = proposed(cast, plane, "catalogue")
    assert list(found) == ["La Cité close"]
    cast.mj.post(url("deliver", plane), {"proposed": list(found.values())})
    cast.mj.post(url("deliver", lands), {"cards": posted((basics.land("R"), 5))})
    assert [end.now.copies.filter(zone=zone).count() for zone in ("planes", "reserve")] == [2, 5]


def test_a_card_lost_many_times_is_offered_no_more_often_than_is_owed(cast, end, debt):
    copies = end.holds(make_card("Hoplite", plane="Theros"), 4)
    arrange(cast, lambda rec: holdings.take(rec, end.ysolde, copies, "lost"))
    assert len(cast.mj.get(url("debt", debt, "?source=lost")).context["lost"]) == 2
