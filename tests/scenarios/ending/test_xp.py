from random import Random

import pytest

from characters.queries import figures
from rulebook import upgrades
from rulebook.upgrades import Purchase, Upgrade
from scenarios.ending.interlude.actions import revision, xp
from scenarios.ending.interlude.queries import xp as xp_queries
from scenarios.ending.interlude.queries.state import Step
from tables.errors import Refusal
from tests.support.cards import make_card
from tests.support.characters import make_character, make_deck
from tests.support.ending import sheet, shown, url
from tests.support.play import errors, fresh, refusal, told


@pytest.fixture
def rich(end):
    end.put(end.ysolde, xp=18)
    end.close()
    return end


def test_all_eight_upgrades_in_one_basket(cast, rich):
    [lance] = rich.holds(make_card("Lance", "2", "Artifact — Equipment"), characteristic="dexterity")
    counted = dict.fromkeys(("fructification", "mental", "combativite", "sante", "puissance"), "1")
    data = {**counted, "barda": lance.pk, "carriere": "sorcier", "art": "Feu", "ambition": "U"}
    preview = cast.owner.get(url("experience", rich.ysolde), data).context["preview"]
    promised = {shift.label: shift.after for shift in preview.shifts()}
    assert cast.mj.post(url("spend", rich.ysolde), data).status_code == 200
    now = rich.now
    assert (now.xp, now.gold, now.hand, now.token_loyalty, now.max_life, now.life) == (3, 520, 7, 4, 20, 20)
    assert (now.token_unlocked, now.colours, now.classes) == (2, "WUR", ["Chevalier", "Sorcier"])
    assert (fresh(lance).zone, now.upgrades) == ("barda", dict.fromkeys(Upgrade, 1))
    assert now.skills.filter(source="Sorcier", text__contains="Feu").exists()
    assert list(now.debts.values_list("grade", "left")) == [("common", 5)]
    assert promised["Dextérité"] == figures.figures([now])[now.pk].characteristics["dexterity"].total == 5
    assert (promised["XP"], promised["Deck minimum"]) == ("3", figures.minimum_deck(now, cast.campaign.rules))


def test_each_unavailable_upgrade_says_why(cast, end):
    end.put(end.ysolde, token_unlocked=4)
    end.close()
    page = shown(cast.owner, url("experience", end.ysolde, "?sante=1"))
    for reason in (
        "Toutes les capacités",
        "Aucune de tes cartes",
        "Il te manque 4 XP",
        "encore 1 pour Mental",
    ):
        assert reason in page


def test_random_baskets_never_overspend_and_undo_to_the_very_same_sheet(cast, rich):
    make_deck(cast, rich.ysolde, in_skill=3, lands=1)
    golems = list(rich.ysolde.copies.filter(in_skill=True))
    menu = [Purchase(Upgrade(name)) for name in ("fructification", "mental", "combativite", "sante")] * 3
    menu += [
        *[Purchase(Upgrade.PUISSANCE)] * 3,
        Purchase(Upgrade.AMBITION, "G"),
        Purchase(Upgrade.CARRIERE, "Moine"),
    ]
    random, before, outcomes = Random(8), sheet(rich.ysolde), set()
    for _ in range(14):
        basket, barda = random.sample(menu, random.randint(1, 9)), golems[: random.randint(0, 3)]
        total = upgrades.price(
            [*basket, *map(xp_queries.for_barda, barda)], xp_queries.sheet_of(rich.now)
        ).total
        outcomes.add(total > 20)
        if total > 20:
            with pytest.raises(Refusal, match="Ce panier coûte"):
                xp.spend(cast.mj.forcing, character=rich.ysolde, basket=basket, barda=barda)
        else:
            xp.spend(cast.owner.actor, character=rich.ysolde, basket=basket, barda=barda)
            assert rich.now.xp == 20 - total
            revision.reopen(cast.owner.actor, character=rich.ysolde, step=Step.EXPERIENCE)
        assert sheet(rich.ysolde) == before
    assert outcomes == {True, False}


def test_revising_undoes_every_basket_and_offers_them_again(rich):
    rich.post("spend", {"mental": "1"})
    rich.post("spend", {"mental": "1", "ambition": ["G"]})
    assert (rich.now.xp, rich.now.hand) == (13, 8)
    assert rich.post("revise", {"step": "experience"}).json()["go"].endswith("?mental=2&ambition=G")
    assert (rich.now.xp, rich.now.hand, rich.now.upgrades) == (20, 6, {})


def test_banking_ends_the_step_and_keeps_the_xp(rich):
    assert rich.post("spend", {"sante": "0"}).json()["go"] == url("occupations", rich.ysolde)
    assert (rich.now.xp, rich.state.pending(Step.EXPERIENCE)) == (20, False)


@pytest.mark.parametrize(("accepted", "xp", "classes", "bought"), [("1", 15, 2, 1), ("", 20, 1, 0)])
def test_a_career_waits_for_the_mj_and_the_player_does_not(cast, rich, accepted, xp, classes, bought):
    before = sheet(rich.ysolde)
    rich.post("spend", {"carriere": "Pirate"})
    assert (rich.now.xp, rich.now.classes, rich.state.pending(Step.EXPERIENCE)) == (15, ["Chevalier"], False)
    assert "attend déjà" in refusal(rich.post("spend", {"carriere": "Ninja"}))
    petition = rich.now.petitions.get()
    assert "Pirate" in shown(cast.mj, url("petition", petition))
    assert cast.owner.post(url("answer", petition), {"accepted": "1"}).status_code == 404
    cast.mj.post(url("answer", petition), {"accepted": accepted})
    assert (rich.now.xp, len(rich.now.classes), rich.now.upgrades["carriere"]) == (xp, classes, bought)
    assert "déjà sa réponse" in refusal(cast.mj.post(url("answer", petition), {"accepted": accepted}))
    rich.post("revise", {"step": "experience"})
    assert sheet(rich.ysolde) == before


def test_bad_baskets_change_nothing(rich):
    [wall] = rich.holds(make_card("Rempart", "1", "Creature — Wall"))
    [lent] = rich.holds(make_card("Dague", "1", "Artifact"), lender=rich.brann)
    before = sheet(rich.ysolde)
    for name, value in [("barda", wall.pk), ("barda", lent.pk), ("mental", "-1"), ("ambition", "X")]:
        assert list(errors(rich.post("spend", {name: value}))) == [name]
    assert "capacités" in refusal(rich.post("spend", {"puissance": "4"}))
    assert "déjà acquise" in refusal(rich.post("spend", {"ambition": "W"}))
    assert sheet(rich.ysolde) == before


def test_a_newcomer_spends_xp_without_an_interlude(cast, rich):
    person = cast.seat("Nouvelle")
    newcomer = make_character(cast, person, "Oriane", xp=3)
    assert "Avant l’aventure" in shown(person, url("experience", newcomer))
    person.post(url("spend", newcomer), {"puissance": "1"})
    assert (fresh(newcomer).xp, fresh(newcomer).token_unlocked) == (0, 2)
    assert "pas encore d’intermède" in refusal(person.post(url("occupy", newcomer), {"choice": "explore"}))


def test_teammates_never_read_how_xp_is_spent(cast, rich):
    rich.put(cast.campaign, house_rules={"open_sheets": True})
    rich.post("spend", {"fructification": "1", "carriere": "Pirate"})
    for secret in ("dépense", "en compétence", "Pirate"):
        assert secret in told(cast.owner)
        assert secret not in told(cast.teammate)
