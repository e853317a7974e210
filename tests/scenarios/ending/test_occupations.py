from django.urls import reverse

from characters.actions import effects
from scenarios.ending.models import Pastime
from tests.support.cards import make_card
from tests.support.characters import arrange
from tests.support.ending import sheet, shown, url
from tests.support.intake import posted
from tests.support.play import errors, fresh, refusal, told


def occupy(end, choice, **data):
    return end.post("occupy", {"choice": choice, **data})


def test_work_exploration_and_reputation_then_all_revised(end):
    end.known_on("Alara", 1)
    end.close(weeks=28)
    before = sheet(end.ysolde)
    assert occupy(end, "work", months="3").json()["go"] == url("occupations", end.ysolde)
    occupy(end, "explore")
    assert list(errors(occupy(end, "tend", subject="Theros"))) == ["subject"]
    assert occupy(end, "tend", subject="Alara").json()["go"] == url("interlude", end.ysolde)
    assert (end.now.gold, end.now.reputations.get().points) == (650, 2)
    assert sorted(end.now.debts.values_list("grade", "left")) == [("basic", 5), ("plane", 1)]
    assert "aucun mois" in refusal(occupy(end, "work", months="1"))
    end.post("revise", {"step": "occupations"})
    assert (sheet(end.ysolde), end.state.free_months, end.now.reputations.get().points) == (before, 7, 1)


def test_purifying_heals_and_lifts_a_state_that_the_player_knows_of(cast, end):
    end.put(end.ysolde, life=3)
    fever = arrange(cast, lambda rec: effects.add_condition(rec, end.ysolde, "Fièvre"))
    hidden = arrange(cast, lambda rec: effects.add_condition(rec, end.ysolde, "Possédée", visibility="mj"))
    end.close(weeks=16)
    assert "Possédée" in shown(cast.mj, url("occupations", end.ysolde))
    assert "Possédée" not in shown(cast.owner, url("occupations", end.ysolde))
    assert list(errors(occupy(end, "purify", condition=hidden.pk))) == ["condition"]
    occupy(end, "purify", condition=fever.pk)
    assert (end.now.life, list(end.now.conditions.all())) == (15, [hidden])
    cast.mj.post(url("occupy", end.ysolde), {"choice": "purify", "condition": hidden.pk, "needed": "6"})
    assert not fresh(hidden).retired
    assert "2 mois sur 6" in shown(cast.owner, url("interlude", end.ysolde))
    assert "Possédée" not in shown(cast.owner, url("interlude", end.ysolde)) + told(cast.owner)


def test_training_keeps_the_length_that_it_started_with(cast, end):
    end.close()
    occupy(end, "train", subject="will")
    training = end.now.occupations.get()
    end.start_another()
    end.close()
    end.post("settle", {"point-0": "will", "point-1": "will", "pay": "yes"})
    assert "déjà en cours" in refusal(occupy(end, "train", subject="will"))
    cast.owner.post(url("pursue", training))
    assert (end.now.will, fresh(training).needed, end.state.free_months) == (5, 3, 1)
    assert "déjà terminée" in refusal(cast.owner.post(url("pursue", training)))


def test_the_point_that_priced_a_training_is_not_revised_alone(end):
    end.close()
    end.post("settle", {"point-0": "luck", "pay": "yes"})
    occupy(end, "train", subject="luck")
    assert "S’entraîner" in refusal(end.post("revise", {"step": "upkeep"}))
    assert (end.now.luck, end.now.gold) == (2, 460)


def test_the_mj_asks_for_a_card_and_changes_the_length(cast, end):
    [master] = end.holds(make_card("Vieux pêcheur"))
    end.close(weeks=24)
    assert list(errors(occupy(end, "title"))) == ["subject"]
    occupy(end, "title", subject="Pêcheuse", detail="Filets", months="1", needed="1")
    title = end.now.occupations.get()
    assert title.needed == 5
    assert cast.owner.post(url("demand", title), {"needed": "1"}).status_code == 404
    assert "déjà consacré 1 mois" in shown(cast.mj, url("terms", title))
    cast.mj.post(url("demand", title), {"needed": "6", "card_asked": "on"})
    assert "demande une carte" in refusal(cast.owner.post(url("pursue", title)))
    cast.owner.post(url("pursue", title), {"card": master.pk})
    assert list(end.now.titles.values_list("name", "skills")) == [("Pêcheuse", "Filets")]
    assert (fresh(master).retired, end.state.free_months) == (True, 0)


def test_giving_up_and_resting(cast, end):
    end.close(weeks=12)
    occupy(end, "title", subject="Vigie", months="1")
    title = end.now.occupations.get()
    assert cast.teammate.post(url("give_up", title)).status_code == 404
    cast.owner.post(url("give_up", title))
    assert end.post("rest").json()["go"] == url("interlude", end.ysolde)
    assert (end.now.occupations.count(), end.state.free_months) == (0, 2)
    assert "occupations" not in end.state.to_do


def test_research_and_negotiation_are_answered_privately(cast, end):
    end.close()
    assert list(errors(occupy(end, "research"))) == ["detail"]
    occupy(end, "research", detail="Qui a noyé la tour ?")
    occupy(end, "negotiate", detail="Des montures")
    research, negotiation = end.now.petitions.all()
    todo = shown(cast.mj, reverse("todo", args=[cast.campaign.pk]))
    assert "Qui a noyé la tour" in todo and "Des montures" in todo
    assert "Des montures" in shown(cast.mj, url("progress", cast.campaign))
    assert "tu lui proposes" in shown(cast.mj, url("petition", negotiation))
    assert "Écris une réponse" in refusal(cast.mj.post(url("answer", research)))
    cast.mj.post(url("answer", research), {"text": "Le gardien."})
    cast.mj.post(url("answer", negotiation), {"cards": posted((make_card("Tarpan"), 2))})
    assert "Le gardien." in shown(cast.owner, url("interlude", end.ysolde))
    assert "gardien" not in told(cast.teammate)
    shop = end.now.private_shops.get()
    assert (shop.is_open, shop.stock.get().quantity) == (True, 2)
    assert "plus récente" in refusal(end.post("revise", {"step": "occupations"}))


def test_an_occupation_added_by_the_mj(cast, end):
    end.close()
    data = {"name": "Escorter une caravane", "months": "2", "gold": "130", "result": "Un ami marchand."}
    assert cast.owner.post(url("add_pastime", cast.campaign), data).status_code == 404
    cast.mj.post(url("add_pastime", cast.campaign), data)
    pastime = Pastime.objects.get()
    assert "130 PO. Un ami marchand." in shown(cast.owner, url("occupations", end.ysolde))
    occupy(end, pastime.pk, months="1")
    cast.mj.post(url("remove_pastime", pastime))
    assert "plus proposée" in refusal(occupy(end, pastime.pk))
    cast.owner.post(url("pursue", end.now.occupations.get()))
    assert end.now.gold == 630
    assert "Un ami marchand." in told(cast.owner)
