from cards import basics
from characters.models import Recount
from tables.journal import audit, undo
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.characters import give, make_deck
from tests.support.collection import (
    deck_status,
    send,
    url,
)
from tests.support.intake import posted
from tests.support.play import fresh


def test_the_mj_accepts_the_differences_as_one_entry(cast, ysolde):
    deck = make_deck(cast, ysolde)
    automaton = ysolde.copies.filter(in_skill=True).first().printing
    [spare] = give(cast, ysolde, automaton)
    found = make_card("Trouvaille")
    send(
        cast.owner,
        "count_cards",
        ysolde,
        pasted=1,
        cards=posted((automaton, 22), (basics.land("R"), 20), (found, 2)),
    )
    recount = Recount.objects.get()
    assert (recount.missing, recount.surplus, ysolde.copies.count()) == ([spare.pk], {str(found.pk): 2}, 43)
    assert "Trouvaille" in cast.owner.read(url("recount", recount))
    send(cast.owner, "accept_recount", recount, 404)
    send(cast.mj, "accept_recount", recount)
    assert (ysolde.copies.count(), deck_status(deck).legality.size) == (44, 42)
    assert ysolde.copies.filter(printing=found, in_hands_of=ysolde).count() == 2
    assert "plus en attente" in send(cast.mj, "accept_recount", recount, 409)
    undo.undo(cast.mj.actor, entry=Entry.objects.get(kind="collection.accept_recount"))
    assert (ysolde.copies.count(), fresh(spare).retired, audit.differences()) == (43, False, [])


def test_a_decks_pile_draws_on_the_reserve_first(cast, ysolde):
    deck = make_deck(cast, ysolde)
    land = basics.land("R")
    give(cast, ysolde, land)
    give(cast, ysolde, make_card("Rangée"))
    response = cast.owner.post(f"{url('count_cards', ysolde)}?deck={deck.pk}", {f"n-{land.card_id}": "22"})
    assert response.status_code == 200
    send(cast.mj, "accept_recount", Recount.objects.get())
    assert (deck_status(deck).legality.size, ysolde.copies.count()) == (44, 45)


def test_a_right_count_leaves_nothing_to_accept_and_bad_ones_are_explained(cast, ysolde):
    [copy] = give(cast, ysolde, make_card())
    field = f"n-{copy.printing.card_id}"
    assert "nombre entier" in send(cast.owner, "count_cards", ysolde, 422, **{field: "deux"})
    assert "colle ta liste" in send(cast.owner, "count_cards", ysolde, 422, pasted=1)
    send(cast.owner, "count_cards", ysolde, **{field: "0"})
    assert "le compte est bon" in send(cast.owner, "count_cards", ysolde, **{field: "1"})
    assert not Recount.objects.filter(answer="pending").exists()


def test_a_stale_recount_is_refused_whole(cast, ysolde):
    first, second = give(cast, ysolde, make_card(), 2)
    send(cast.owner, "count_cards", ysolde, **{f"n-{first.printing.card_id}": "0"})
    send(cast.mj, "take_cards", ysolde, copies=first.pk)
    recount = Recount.objects.get()
    assert "ont changé" in send(cast.mj, "accept_recount", recount, 409)
    send(cast.mj, "dismiss_recount", recount)
    assert (fresh(recount).answer, fresh(second).retired) == ("declined", False)
