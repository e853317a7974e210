import re

from cards import basics
from characters.actions import effects
from characters.models import Skill
from rulebook.terms import Origin, Zone
from tables.journal.undo import undo
from tables.models import Entry
from tests.support.cards import make_card, reprint
from tests.support.characters import arrange, give, make_deck
from tests.support.collection import open_sheets, plain, send, url
from tests.support.play import told


def test_written_competences_and_titres_are_read(cast, ysolde):
    cards = [make_card("Tisseuse", "R", "Créature : araignée"), make_card("Fiole verte", "1", "Artefact")]
    assert [give(cast, ysolde, each)[0].in_skill for each in cards] == [False, False]
    arrange(cast, lambda rec: rec.create(Skill(character=ysolde, text="Dresser les araignées")))
    arrange(cast, lambda rec: effects.add_title(rec, ysolde, "Apothicaire", "Potions"))
    assert [give(cast, ysolde, each)[0].in_skill for each in cards] == [True, True]


def test_a_guessed_characteristic_gives_way_to_the_mjs_decision(cast, ysolde, brann):
    spell = make_card("Volonté de granit", "R", "Éphémère")
    [first], [guessed] = give(cast, ysolde, spell), give(cast, brann, spell)
    assert (first.characteristic, first.reviewed, guessed.characteristic) == ("will", False, "will")
    send(cast.mj, "tag_many", ysolde, copies=first.pk, tag="characteristic:")
    assert give(cast, brann, spell)[0].characteristic == ""


def test_the_basics_of_a_starting_deck_belong_to_no_plan(cast, ysolde):
    mountain = reprint(basics.land("R"), "abc", plane="Rath")
    given = [give(cast, ysolde, mountain, origin=origin)[0] for origin in (Origin.START, Origin.FOUND)]
    assert [copy.plane for copy in given] == ["", "Rath"]


def test_the_mj_has_six_bonus_cards_proposed(cast, ysolde):
    deck = make_deck(cast, ysolde)
    assert "ni créature ni terrain" in send(cast.mj, "deck_bonuses", deck, 409)
    give(cast, ysolde, make_card("Pari", "R", "Rituel"))
    for name in ("Fureur", "Mirage", "Écume", "Brume"):
        give(cast, ysolde, make_card(name, "R", "Rituel"), 2, Origin.START, decks=[deck.pk])
    tagged = ysolde.copies.exclude(characteristic="")
    assert "Il lui manque 5 cartes" in plain(cast.mj.read(url("deck", deck)))
    assert "à bonus" not in cast.owner.read(url("deck", deck))
    send(cast.owner, "deck_bonuses", deck, 404)
    assert "Volonté, 2 × Fureur" in send(cast.mj, "deck_bonuses", deck)
    send(cast.mj, "deck_bonuses", deck, 409)
    assert tagged.count() == 6
    assert "Fureur" not in told(cast.teammate)
    assert "Proposer six" not in cast.mj.read(url("deck", deck))
    undo(cast.mj.actor, entry=Entry.objects.get(kind="collection.bonus_cards"))
    assert tagged.count() == 1


def test_a_deck_is_read_with_a_sample_hand_and_without_anothers_secrets(cast, ysolde):
    deck = make_deck(cast, ysolde)
    give(cast, ysolde, make_card("Zqombre", "R", "Rituel", text="Zqtexte."), decks=[deck.pk], secret=True)

    def hand(draw):
        page = cast.owner.read(url("read_deck", deck), {"main": draw})
        return re.findall('card-name">([^<]+)', page.split("decklist-hand")[1].split("</ul>")[0])

    assert len(hand("²" * 20)) == ysolde.hand
    assert hand(1) == hand(1)
    assert any(hand(draw) != hand(1) for draw in range(2, 20))
    assert "Zqtexte" in cast.owner.read(url("read_deck", deck))
    assert cast.teammate.get(url("read_deck", deck)).status_code == 404
    open_sheets(cast)
    page = plain(cast.teammate.read(url("read_deck", deck)))
    assert "42 cartes" in page and "Zq" not in page


def test_the_sheet_leads_to_the_exchange_of_cards_set_aside(cast, ysolde):
    exchange = url("exchange_aside", ysolde)
    assert exchange not in cast.mj.read(url("sheet", ysolde))
    give(cast, ysolde, make_card(), 2, zone=Zone.ASIDE, secret=True)
    assert exchange in cast.mj.read(url("sheet", ysolde))
    assert "2 cartes mises de côté" in plain(cast.owner.read(url("sheet", ysolde), {"volet": "parcours"}))
    open_sheets(cast)
    assert "de côté" not in cast.teammate.read(url("sheet", ysolde), {"volet": "parcours"})
