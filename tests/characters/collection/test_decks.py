import pytest

from rulebook.terms import Zone
from tables.errors import Refusal
from tables.journal import audit, undo
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.characters import give, make_deck
from tests.support.collection import (
    change,
    characteristics,
    deck_status,
    plain,
    send,
    url,
)
from tests.support.intake import posted


def size(deck):
    return deck_status(deck).legality.size


def test_each_tap_on_a_row_moves_one_more_copy(cast, ysolde):
    deck = make_deck(cast, ysolde)
    first, _ = give(cast, ysolde, make_card(), 2)
    for expected in (43, 44):
        send(cast.owner, "deck_add", deck, copy=first.pk)
        assert size(deck) == expected
    assert "Plus aucun" in send(cast.owner, "deck_add", deck, 409, copy=first.pk)
    for expected in (43, 42):
        send(cast.owner, "deck_remove", deck, copy=first.pk)
        assert size(deck) == expected
    assert audit.differences() == []


def test_a_deck_lists_only_its_owners_reserve(cast, ysolde, brann):
    deck = make_deck(cast, ysolde)
    for [copy] in (give(cast, brann, make_card()), give(cast, ysolde, make_card("Mule"), zone=Zone.BARDA)):
        send(cast.owner, "deck_add", deck, 409, copy=copy.pk)
    assert size(deck) == 42


def test_decks_share_copies_and_a_shared_bonus_counts_once(cast, ysolde):
    deck = make_deck(cast, ysolde)
    give(cast, ysolde, make_card("Feinte", "R", "Éphémère"), characteristic="dexterity", decks=[deck.pk])
    assert "s’appelle déjà" in send(cast.owner, "new_deck", ysolde, 409, name="deck")
    send(cast.owner, "new_deck", ysolde, name="Variante", model=deck.pk)
    second = ysolde.decks.get(name="Variante")
    assert (size(second), characteristics(ysolde)[4]) == (43, 3)
    send(cast.owner, "rename_deck", second, name="Assaut")
    send(cast.owner, "delete_deck", deck)
    assert [(d.name, size(d)) for d in ysolde.decks.all()] == [("Assaut", 43)]
    undo.undo(cast.owner.actor, entry=Entry.objects.get(kind="collection.delete_deck"))
    assert (size(deck), audit.differences()) == (43, [])


def test_a_player_moves_lands_and_only_the_mj_creates_them(cast, ysolde):
    deck = make_deck(cast, ysolde)
    assert "Plus de Montagne en réserve" in send(cast.owner, "deck_lands", deck, 409, step="+R")
    send(cast.owner, "deck_lands", deck, step="-R")
    send(cast.mj, "deck_lands", deck, step="+R")
    assert (size(deck), ysolde.copies.count()) == (42, 42)
    send(cast.mj, "deck_lands", deck, step="+W")
    assert (size(deck), ysolde.copies.count()) == (43, 43)
    send(cast.owner, "deck_lands", deck, 422, step="+X")


def test_nothing_changes_a_deck_during_a_fight(cast, ysolde):
    deck = make_deck(cast, ysolde)
    [spare], listed = give(cast, ysolde, make_card()), ysolde.copies.exclude(decks=[]).first()
    change(cast, ysolde, in_fight=True)
    for person, route, row, data in (
        (cast.owner, "deck_add", deck, {"copy": spare.pk}),
        (cast.owner, "deck_remove", deck, {"copy": listed.pk}),
        (cast.owner, "deck_lands", deck, {"step": "-R"}),
        (cast.owner, "delete_deck", deck, {}),
        (cast.mj, "take_cards", ysolde, {"copies": listed.pk}),
        (cast.mj, "move_copy", listed, {"zone": "aside"}),
        (cast.mj, "give_cards", ysolde, {"cards": posted(spare.printing), "to": deck.pk, "origin": "gift"}),
    ):
        assert "en combat" in send(person, route, row, 409, **data)
    assert size(deck) == 42
    send(cast.mj, "deck_add", deck, force=True, copy=spare.pk)
    assert size(deck) == 43


def test_an_undo_cannot_change_a_deck_during_a_fight_either(cast, ysolde):
    deck = make_deck(cast, ysolde)
    send(cast.owner, "deck_lands", deck, step="-R")
    entry = Entry.objects.get(kind="collection.step_land")
    change(cast, ysolde, in_fight=True)
    with pytest.raises(Refusal, match="en combat"):
        undo.undo(cast.owner.actor, entry=entry)
    change(cast, ysolde, in_fight=False)
    undo.undo(cast.owner.actor, entry=entry)
    assert size(deck) == 42


def test_the_fix_names_the_reserve_cards_that_would_do_it(cast, ysolde):
    deck = make_deck(cast, ysolde, in_skill=19, lands=21)
    give(cast, ysolde, make_card("Parade", "W", "Éphémère"), in_skill=True)
    give(cast, ysolde, make_card("Vague", "U", "Éphémère"), in_skill=True)
    give(cast, ysolde, make_card("Taupe", "R"), in_skill=False)
    page = cast.owner.get(url("deck", deck))
    assert [row.stack.copy.printing.card.name for row in page.context["remedies"]] == ["Parade"]
    assert "il manque 2 cartes de compétence" in plain(page.content.decode())
    assert [bar.cards for bar in page.context["curve"]] == [0, 0, 19, 0, 0, 0, 0, 0]


def test_an_allys_deck_uses_its_skills_and_needs_it_present(cast, ysolde):
    own = make_deck(cast, ysolde)
    [ally] = give(cast, ysolde, make_card("Farfadet", "U", "Créature : peuple fée"), zone=Zone.BARDA)
    send(cast.owner, "new_deck", ysolde, name="Féerie", ally=ally.pk, model=own.pk)
    deck = ysolde.decks.get(ally=ally)
    assert deck_status(deck).legality.in_skill == 0
    everything = list(ysolde.copies.values_list("pk", flat=True))
    send(cast.mj, "tag_many", ysolde, copies=everything, tag="ally:1", ally=ally.pk)
    assert deck_status(deck).playable
    assert "Deck de Farfadet" in cast.owner.read(url("deck", deck))
    assert "Farfadet" in cast.mj.read(url("tags", ysolde))
    send(cast.owner, "copy_state", ally, state="left")
    assert (deck_status(deck).playable, deck_status(own).playable) == (False, True)
