from cards import basics
from cards.picks import Pick
from rulebook.terms import Zone
from tables.journal import audit, undo
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.characters import give, make_deck
from tests.support.collection import (
    deck_status,
    open_sheets,
    send,
    url,
)
from tests.support.intake import posted
from tests.support.play import fresh, told


def offer(cast, character, *picks, status=200, force=False, **data):
    data = {"to": "reserve", "origin": "gift", **data}
    return send(cast.mj, "give_cards", character, status, force, cards=posted(*picks), **data)


def test_a_list_makes_the_first_deck_and_its_sideboard_the_reserve(cast, ysolde):
    knight, plane = (
        make_card("Banneret", "1W", "Créature : chevalier"),
        make_card("Le Gouffre", "", "Plane — Rath"),
    )
    offer(cast, ysolde, (knight, 3), Pick(knight, 2, "sideboard"), plane, "Gri-gri", to="new", origin="start")
    assert deck_status(ysolde.decks.get()).legality.size == 4
    assert ysolde.copies.filter(zone=Zone.RESERVE, decks=[], loyalty="A", in_skill=True).count() == 2
    assert ysolde.copies.get(printing=plane).zone == Zone.PLANES
    undo.undo(cast.mj.actor, entry=Entry.objects.get(kind="collection.give"))
    assert (ysolde.copies.count(), ysolde.decks.count(), audit.differences()) == (0, 0, [])


def test_a_spreadsheets_plan_wins_over_the_forms(cast, ysolde):
    card = make_card(plane="Theros")
    offer(cast, ysolde, card, Pick(card, extra={"plane": "Rath"}), plane="Ravnica")
    assert sorted(ysolde.copies.values_list("plane", flat=True)) == ["Rath", "Ravnica"]


def test_only_the_mj_gives_tags_and_takes_back(cast, ysolde):
    [copy] = give(cast, ysolde, make_card())
    for route in ("give_cards", "take_cards", "tag_many", "tag_row", "validate_tags", "exchange_aside"):
        send(cast.owner, route, ysolde, 404, copies=copy.pk, tag="in_skill:1")
    send(cast.owner, "tag_copy", copy, 404, origin="gift")
    send(cast.mj, "take_cards", ysolde, copies=copy.pk)
    assert (fresh(copy).retired, fresh(copy).fate) == (True, "returned")


def test_bad_gifts_are_explained(cast, ysolde, brann):
    assert "au moins une carte" in offer(cast, ysolde, status=422)
    assert "2 000 cartes" in offer(cast, ysolde, (make_card(), 2001), status=422)
    offer(cast, ysolde, basics.land("R"), to=make_deck(cast, brann).pk, status=422)
    assert "voyager" in offer(cast, ysolde, basics.land("R"), to="barda", status=409)
    assert not ysolde.copies.exists()
    offer(cast, ysolde, basics.land("R"), to="barda", force=True)
    assert ysolde.copies.get().zone == Zone.BARDA


def test_who_hears_of_a_gift(cast, ysolde):
    offer(cast, ysolde, make_card("Fiole", "1", "Artefact"))
    offer(cast, ysolde, make_card("Heaume", "1", "Artefact"), to="barda")
    open_sheets(cast)
    offer(cast, ysolde, make_card("Dague", "1", "Artefact"), to="barda", secret="on")
    assert [name in told(cast.teammate) for name in ("Fiole", "Heaume", "Dague")] == [False, True, False]
    assert "Dague" in told(cast.owner)


def test_several_cards_set_aside_become_one_in_skill(cast, ysolde):
    aside = give(cast, ysolde, make_card("Rat"), 2, zone=Zone.ASIDE)
    [kept] = give(cast, ysolde, make_card("Chien"))
    horror = posted(make_card("Chimère", "3B", "Créature : horreur"))
    assert "Rat" in cast.mj.read(url("exchange_aside", ysolde))
    assert "mise de côté" in send(cast.mj, "exchange_aside", ysolde, 409, copies=kept.pk, cards=horror)
    send(cast.mj, "exchange_aside", ysolde, copies=[copy.pk for copy in aside], cards=horror)
    made = ysolde.copies.exclude(pk=kept.pk).get()
    assert (made.printing.card.name, made.in_skill, made.loyalty) == ("Chimère", True, "S")
    assert audit.differences() == []
