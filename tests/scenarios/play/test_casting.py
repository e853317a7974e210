import pytest

from cards import basics
from characters.actions import holdings, life
from characters.collection.actions import decks
from characters.models import Copy
from scenarios.play.actions import casting as casting_actions
from scenarios.play.models import PlayedCard
from scenarios.play.queries import hand
from scenarios.play.views import casting
from tables.errors import Refusal
from tables.journal.undo import undo
from tables.models import Entry
from tests.support.characters import arrange, give, make_deck
from tests.support.play import fresh, ids, refusal, spell, told, url


def play(person, copy, force=False, **data):
    return person.post(url("play_card", copy), {"kind": "spell", **data}, force=force)


def left(evening):
    return sorted(evening.ysolde.copies.values_list("printing__card__name", flat=True))


@pytest.fixture
def hammer(evening):
    return evening.holds(spell("Marteau volcanique", text_en="It deals 3 damage to any target."))[0]


def test_the_card_and_its_sources_go_back_to_the_mj(cast, evening, hammer):
    evening.holds("R")
    evening.holds("U")
    assert play(cast.owner, hammer, intent="Enfoncer la porte").json()["undo"] == ""
    assert left(evening) == []
    assert "Ysolde joue Marteau volcanique (sortilège) : « Enfoncer la porte »" in told(cast.teammate)
    assert "Montagne" not in told(cast.teammate)

    undo(cast.mj.actor, entry=Entry.objects.get(kind="play.cast"))
    assert left(evening) == ["Marteau volcanique", "Montagne", "Île"]


def test_barda_pays_first_and_is_kept_and_the_deck_is_spared(cast, evening, hammer):
    make_deck(cast, evening.ysolde)
    [stone] = evening.holds(spell("Pierre", "2", "Artefact", produces="C"), zone="barda")
    evening.holds(spell("Joyau", "2", "Artefact", produces="R"), zone="barda", barda_state="left")
    [spare] = evening.holds("R")
    assert set(hand.Hand(evening.ysolde).propose(hammer)) == {stone, spare}
    play(cast.owner, hammer)
    assert (fresh(stone).retired, fresh(spare).retired, left(evening).count("Montagne")) == (False, True, 20)


def test_a_card_back_from_a_deleted_deck_is_in_the_reserve(cast, evening, hammer):
    gone = make_deck(cast, evening.ysolde, in_skill=1, lands=1)
    mountain = evening.ysolde.copies.get(printing=basics.land("R"))
    arrange(cast, lambda rec: holdings.take(rec, evening.ysolde, [mountain], Copy.Fate.LOST))
    decks.delete(cast.mj.actor, deck=gone)
    arrange(cast, lambda rec: rec.restore(mountain))  # As an undo of release 1.0.0 could.
    assert fresh(mountain).decks == [gone.pk]
    make_deck(cast, evening.ysolde)

    held = hand.Hand(evening.ysolde)
    assert [(pile.place, len(pile.copies)) for pile in held.sources(hammer)] == [("réserve", 1), ("deck", 20)]
    assert mountain in held.propose(hammer)


def test_the_preview_warns_of_an_illegal_deck(cast, evening, hammer):
    make_deck(cast, evening.ysolde, lands=18)
    page = cast.owner.read(url("cast_card", hammer))
    assert "Marteau volcanique et 2\u00a0× Montagne" in page
    assert "Ton deck passera à 38/40 et sera illégal" in page
    for_mj = cast.mj.read(url("cast_card", hammer))
    assert "Ysolde te rend" in for_mj and "Ton deck" not in for_mj


def test_the_player_may_choose_other_sources(cast, evening, hammer):
    evening.holds("R", 3)
    evening.holds("U", 2)
    red, blue = (f"{basics.CARD_IDS[colour]}-reserve" for colour in "RU")
    assert "ne paient pas" in cast.owner.read(url("payment", hammer), {"manual": 1, blue: 2})
    assert "plus de sources" in cast.owner.read(url("payment", hammer), {"manual": 1, blue: 2, red: 1})
    assert "ne paient pas" in refusal(play(cast.owner, hammer, manual=1, **{blue: 2}))
    play(cast.owner, hammer, manual=1, **{blue: 1, red: 1})
    assert left(evening) == ["Montagne", "Montagne", "Île"]


def test_x_is_paid_for(cast, evening):
    [blaze] = evening.holds(spell("Brasier", "{X}{R}", text_en="It deals X damage to any target."))
    evening.holds("R", 4)
    assert "3\u00a0× Montagne" in cast.owner.read(url("payment", blaze), {"x": 2})
    assert "ne paient pas" in refusal(play(cast.owner, blaze, x=4))
    play(cast.owner, blaze, x=2)
    assert left(evening) == ["Montagne"]
    form = cast.mj.get(url("damage", cast.campaign), {"carte": PlayedCard.objects.get().pk}).context["form"]
    assert (form["source"].value(), form["spell"].value()) == ("spell", 2)


def test_either_half_of_a_split_card_can_be_played(cast, evening):
    printing = spell("Aube // Braise")
    printing.card.mana_cost = "{2}{W} // {R}"
    printing.card.save()
    [split] = evening.holds(printing)
    evening.holds("R")
    assert "Moitié jouée" in cast.owner.read(url("cast_card", split))
    assert "ne paient pas" in refusal(play(cast.owner, split, half=0))
    play(cast.owner, split, half=1)
    assert left(evening) == []


def test_each_unplayable_card_says_why(cast, evening, hammer):
    evening.holds("R", 2)
    evening.holds(spell("Vague", "U"))
    evening.holds(spell("Titan", "6R"))
    evening.holds(spell("Oubli", "R"), zone="aside")
    evening.holds(spell("Hasard", "R"), in_skill=False)
    evening.holds(spell("Tarpan", "G", "Créature : cheval"), zone="barda", barda_state="left")
    shelves = hand.Hand(evening.ysolde).shelves()
    assert [pile.top for pile in shelves["playable"]] == [hammer]
    assert [pile.top.printing.card.name for pile in shelves["unskilled"]] == ["Hasard"]
    assert {pile.top.printing.card.name: pile.obstacle for pile in shelves["blocked"]} == {
        "Oubli": "Cette carte est mise de côté.",
        "Tarpan": "Cet élément du barda est laissé.",
        "Titan": hand.UNAFFORDABLE,
        "Vague": "Cette carte est hors de tes couleurs.",
    }
    for pile in shelves["blocked"]:
        assert play(cast.owner, pile.top).status_code == 409
    page = cast.owner.read(url("cast", evening.ysolde), {"q": "VAGUE"})
    assert "hors de tes couleurs" in page
    assert "Titan" not in page


def test_fate_waives_the_skill_and_a_present_ally_lends_its_own(cast, evening):
    [ally] = evening.holds(spell("Druide", "G", "Créature : elfe"), zone="barda")
    [luck] = evening.holds(spell("Hasard", "0"), in_skill=False)
    [roots] = evening.holds(spell("Racines", "0"), in_skill=False, ally_skills=[ally.pk])
    assert "hors compétences" in refusal(play(cast.owner, luck))
    assert [play(cast.owner, luck, kind="fate").status_code, play(cast.owner, roots).status_code] == [
        200,
        200,
    ]


def test_barda_is_free_in_any_colour_and_single_use_items_are_consumed(cast, evening):
    [drake] = evening.holds(spell("Drakôn", "4U", "Créature : drakôn"), zone="barda", in_skill=False)
    [salve] = evening.holds(spell("Onguent", "3", "Artefact"), zone="barda", single_use=True)
    page = cast.owner.read(url("cast_card", drake))
    assert "Utiliser cette carte" in page and "natures" not in page
    assert [play(cast.owner, copy).status_code for copy in (drake, drake, salve, salve)] == [
        200,
        200,
        200,
        409,
    ]
    assert (left(evening), fresh(salve).barda_state) == (["Drakôn", "Onguent"], "consumed")


def test_a_card_cannot_pay_for_itself_nor_with_what_is_anothers(cast, evening):
    [stone] = evening.holds(spell("Pierre", "1", "Artefact", produces="C"))
    [foreign] = give(cast, evening.brann, basics.land("R"))
    assert "ne paient pas" in refusal(play(cast.owner, stone))
    assert play(cast.teammate, stone).status_code == 404
    for source in (stone, foreign):
        with pytest.raises(Refusal, match=r"deux fois|n’a plus"):
            casting_actions.cast(cast.mj.forcing, character=evening.ysolde, copy=stone, sources=[source])


def test_neither_knocked_out_nor_fighting_unless_the_mj_forces_it(cast, evening, hammer):
    evening.holds("R", 2)
    arrange(cast, lambda rec: rec.set(evening.ysolde, in_fight=True))
    assert "en combat" in refusal(play(cast.owner, hammer))
    life.change_life(cast.mj.actor, character=evening.ysolde, delta=-15)
    assert "KO" in refusal(play(cast.owner, hammer, force=True))
    play(cast.mj, hammer, force=True)
    assert left(evening) == []


def test_spending_a_loan_tells_the_lender(cast, evening, hammer):
    evening.holds("R")
    evening.holds("U", lender=evening.brann)
    assert "tu dépenses un prêt" in cast.owner.read(url("cast_card", hammer))
    play(cast.owner, hammer)
    assert "Ysolde a dépensé Île, un prêt de Brann." in told(cast.teammate)


def test_the_mj_sees_kind_speed_and_loyalty_until_the_effect_is_settled(cast, evening):
    [parry] = evening.holds(spell("Parade", "0", "Éphémère"))
    [djinn] = evening.holds(spell("Djinn", "0", "Créature : djinn"), loyalty="D")
    play(cast.owner, parry, kind="technique")
    play(cast.owner, djinn, secret="on")
    page = cast.mj.read(url("screen", cast.campaign))
    for advice in (
        "Vitesse très rapide",
        "très rapide ou immédiate.",
        "Détaché",
        "Trop lente pour répondre à Parade",
    ):
        assert advice in page

    first, second = PlayedCard.objects.all()
    effect = {"recipients": ids(evening.brann), "name": "Sonné", "visibility": "party", "played": first.pk}
    cast.mj.post(url("give", cast.campaign, "?quoi=etat"), effect)
    assert cast.owner.post(url("settle", second)).status_code == 404
    cast.mj.post(url("settle", second), {"countered": "1"})
    assert "Vitesse" not in cast.mj.read(url("screen", cast.campaign))
    assert "est contrée" in told(cast.owner)
    assert "Djinn" not in told(cast.teammate)
    assert fresh(djinn).retired


def test_a_long_shelf_shows_the_deck_and_leaves_the_rest_to_the_search(cast, evening, monkeypatch):
    monkeypatch.setattr(casting, "MOST_SHOWN", 1)
    make_deck(cast, evening.ysolde)
    evening.holds(spell("Abattis", "R"), in_skill=True)
    page = cast.owner.read(url("cast", evening.ysolde))
    assert ("Automate" in page, "Abattis" in page, "cherche les autres" in page) == (True, False, True)
    found = cast.owner.read(url("cast", evening.ysolde), {"q": "abat"})
    assert ("Abattis" in found, "cherche les autres" in found) == (True, False)
