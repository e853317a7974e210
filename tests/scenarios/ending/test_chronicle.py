import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from scenarios.combat.actions import challenges, loot, losses, start
from scenarios.combat.actions import end as end_actions
from scenarios.ending.closing.queries.awards import Award
from scenarios.play.actions import rewards
from scenarios.play.models import Attempt
from scenarios.prep.models import Scenario
from tables import prose
from tables.journal.undo import undo
from tests.support import play
from tests.support.characters import make_character, make_deck
from tests.support.ending import shown, url


def test_a_chapter_is_filtered_for_each_reader(cast, end):
    Scenario.objects.filter(pk=end.scenario.pk).update(notes="Le gardien ment")
    end.item("quest", "La crypte secrète")
    rewards.reward(cast.mj.actor, item=end.item("quest", "Le phare", reward_gold=77), recipients=[end.ysolde])
    slip = rewards.reward(
        cast.mj.actor, item=end.item("quest", "Erreur", reward_gold=33), recipients=[end.ysolde]
    )
    undo(cast.mj.actor, entry=slip)
    assert cast.owner.get(url("chapter", end.scenario)).status_code == 404
    end.close(awards=[Award(end.ysolde.pk, mission=True)])
    pages = [shown(person, url("chapter", end.scenario)) for person in (cast.mj, cast.owner, cast.teammate)]
    for text, readers in [
        ("Le phare", 3),
        ("+77 PO", 2),
        ("sa mission", 2),
        ("crypte", 1),
        ("+33 PO", 0),
        ("gardien", 0),
        ("Récompense versée", 0),
        ("Quête accomplie", 0),
    ]:
        assert [text in page for page in pages] == [reader < readers for reader in range(3)], text
    assert cast.outsider.get(url("chapter", end.scenario)).status_code == 404


def test_a_chapter_tells_the_fights(cast, end):
    make_deck(cast, end.ysolde)
    start.improvise(cast.mj.actor, campaign=cast.campaign, characters=[end.ysolde], title="Les naufrageurs")
    fight = cast.campaign.fights.get()
    end_actions.finish(cast.mj.actor, fight=fight, outcome="won")
    losses.close(cast.mj.forcing, fight=fight)
    end.close()
    fights = cast.teammate.get(url("chapter", end.scenario)).context["sections"][0]
    assert fights.title == "Les combats"
    assert sum("Les naufrageurs" in line.text for line in fights.lines) == 2


def test_a_chapter_tells_what_a_duel_cost_and_not_its_bookkeeping(cast, end):
    mj, duellists = cast.mj.actor, [end.ysolde, end.brann]
    for character in duellists:
        make_deck(cast, character)
    challenges.challenge(mj, campaign=cast.campaign, characters=duellists)
    fight = cast.campaign.fights.get()
    winner, loser = fight.fighters.order_by("position")
    for fighter in (winner, loser):
        challenges.accept(mj, fighter=fighter, stake="La barque")
    end_actions.award(mj, fight=fight, side=winner.side)
    losses.count(mj, fighter=winner, discarded=0)
    losses.count(mj, fighter=loser, discarded=7)
    mountains = end.brann.copies.filter(printing__card__name="Montagne")
    losses.give_back(mj, fighter=loser, copies=[mountains.first()])
    loot.cede(mj, loser=loser, winner=winner, copy=mountains.first())
    end.close()
    page = shown(cast.teammate, url("chapter", end.scenario))
    assert "Brann perd Montagne" in page
    assert "Ysolde prend Montagne à Brann" in page
    assert "a réglé ses pertes" not in page


@pytest.mark.parametrize(
    ("result", "visibility", "readers"), [(1, "party", [1, 1]), (1, "owner", [1, 0]), (12, "party", [0, 0])]
)
def test_only_surprising_rolls_are_remembered(cast, end, monkeypatch, result, visibility, readers):
    data = {
        "recipients": [end.ysolde.pk],
        "characteristic": "luck",
        "difficulty": "d20",
        "visibility": visibility,
    }
    assert cast.mj.post(play.url("ask", cast.campaign), data).status_code == 200
    play.load_dice(monkeypatch, result)
    assert cast.owner.post(play.url("answer", Attempt.objects.get())).status_code == 200
    end.close()
    pages = [shown(person, url("chapter", end.scenario)) for person in (cast.owner, cast.teammate)]
    assert [page.count("son test de Chance") for page in pages] == readers


def test_the_mj_alone_writes_the_telling(cast, end):
    end.close()
    data = {"field": "telling", "text": "La mer reprit la tour.", "version": prose.version("")}
    assert cast.owner.post(url("tell", end.scenario), data).status_code == 404
    assert cast.mj.post(url("tell", end.scenario), {**data, "field": "title"}).status_code == 404
    cast.mj.post(url("tell", end.scenario), data)
    assert "La mer reprit la tour." in shown(cast.teammate, url("chapter", end.scenario))


def test_the_timeline_and_the_growth_of_each(cast, end):
    cast.campaign.scenarios.create(title="Encore en préparation")
    end.close(weeks=10)
    end.post("settle", {"point-0": "luck", "pay": "yes"})
    end.start_another()
    make_character(cast, name="Oriane", max_life=12, life=12)
    end.close()
    end.post("spend", {"sante": "2"})

    def curves(person):
        growth = person.get(url("chronicle", cast.campaign)).context["growth"]
        return {row.who.name: {curve.label: curve.values for curve in row.curves} for row in growth}

    public = {"PV maximum": [15, 15, 25], "Caractéristiques": [10, 11, 11]}
    assert curves(cast.owner)["Ysolde"] == {**public, "PO": [500, 460, 460], "XP gagnés": [0, 2, 4]}
    assert curves(cast.teammate)["Ysolde"] == public
    assert curves(cast.teammate)["Oriane"]["PV maximum"] == [12, 12]
    page = shown(cast.teammate, url("chronicle", cast.campaign))
    assert "2 mois et 2 semaines plus tard" in page
    assert "Encore en préparation" not in page


def test_queries_do_not_grow_with_the_campaign(cast, end):
    first = end.scenario

    def counts():
        addresses = [url(name, cast.campaign) for name in ("chronicle", "progress", "owed")]
        found = []
        for address in [*addresses, url("chapter", first), reverse("banners", args=[cast.campaign.pk])]:
            with CaptureQueriesContext(connection) as queries:
                cast.mj.read(address)
            found.append(len(queries))
        return found

    end.close(plane_card_for=end.ysolde.pk)
    counts()
    few = counts()
    end.start_another(end.ysolde, end.brann, make_character(cast, name="Oriane"))
    end.close(plane_card_for=end.brann.pk)
    end.post("occupy", {"choice": "title", "subject": "Vigie"})
    counts()  # The bar still sends ahead what it asked of the first interlude.
    assert counts() == few
