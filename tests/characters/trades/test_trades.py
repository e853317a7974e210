import pytest
from django.urls import reverse

from characters.models import Trade
from characters.trades import actions
from characters.trades.queries import picking
from rulebook.terms import Zone
from tables.errors import Refusal
from tables.journal import audit, undo
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.characters import give, make_character, make_deck
from tests.support.collection import (
    change,
    characteristics,
    deck_status,
    open_sheets,
    plain,
    send,
    url,
)
from tests.support.play import banners, fresh, told

LAPSED = plain(actions.LAPSED)


def quantities(character, *copies):
    chosen = {copy.pk for copy in copies}
    return {f"n-{stack.key}": len(chosen & set(stack.ids)) or "" for stack in picking.tradable(character)}


def propose(person, giver, taker, *copies, status=200, **data):
    answer = send(
        person, "new_trade", giver, status, recipient=taker.pk, **quantities(giver, *copies), **data
    )
    return Trade.objects.first() if status == 200 else answer


def test_a_sale_waits_for_the_other_side_and_is_then_final(cast, ysolde, brann):
    [copy] = give(cast, ysolde, make_card("Pillard", "R", "Créature : gobelin"))
    trade = propose(cast.owner, ysolde, brann, copy, asked_gold="21")
    assert (fresh(copy).holder, copy.in_skill) == (ysolde, False)
    assert "te fait une offre" in banners(cast.teammate)
    assert "offre" not in banners(cast.owner)
    assert "offre" not in cast.mj.read(reverse("todo", args=[cast.campaign.pk]))
    send(cast.owner, "accept_trade", trade, 404)
    send(cast.teammate, "accept_trade", trade)
    assert (fresh(copy).holder, fresh(copy).in_skill, fresh(ysolde).gold, fresh(brann).gold) == (
        brann,
        True,
        521,
        300,
    )
    send(cast.teammate, "accept_trade", trade, 409)
    entry = Entry.objects.get(kind="trade.accept")
    with pytest.raises(Refusal, match="Seul le MJ"):
        undo.undo(cast.teammate.actor, entry=entry)
    undo.undo(cast.mj.actor, entry=entry)
    assert (fresh(copy).holder, fresh(brann).gold, audit.differences()) == (ysolde, 321, [])


def test_a_swap_is_a_counter_offer(cast, ysolde, brann):
    [mine], [theirs] = give(cast, ysolde, make_card("Mienne")), give(cast, brann, make_card("Tienne"))
    first = propose(cast.owner, ysolde, brann, mine, message="Contre une créature")
    assert "Contre une créature" in cast.teammate.read(url("counter_trade", first))
    send(cast.teammate, "counter_trade", first, recipient=ysolde.pk, gold="1", **quantities(brann, theirs))
    send(cast.teammate, "accept_trade", first, 409)
    send(cast.owner, "accept_trade", Trade.objects.first())
    assert (fresh(mine).holder, fresh(theirs).holder, fresh(ysolde).gold) == (brann, ysolde, 501)
    assert "Brann donne Tienne et verse 1 PO ; Ysolde donne Mienne" in told(cast.owner)


def test_a_lent_card_plays_in_the_deck_gives_no_bonus_and_comes_home_with_its_tags(cast, ysolde, brann):
    [spell] = give(cast, ysolde, make_card("Feinte", "R", "Éphémère"), characteristic="luck", in_skill=True)
    staff = make_card("Bâton", "1", "Artefact")
    [item] = give(cast, ysolde, staff, zone=Zone.BARDA, characteristic="will", class_linked=True)
    deck, third = make_deck(cast, brann), make_character(cast, name="Orso")
    send(cast.teammate, "accept_trade", propose(cast.owner, ysolde, brann, spell, item, loan="on"))
    assert characteristics(ysolde) == characteristics(brann) == [3, 2, 2, 1, 2]
    send(cast.teammate, "deck_add", deck, copy=spell.pk)
    assert deck_status(deck).legality.size == 43
    assert "empruntée" in propose(cast.teammate, brann, third, spell, status=409)
    assert "empruntée" in send(cast.teammate, "destroy_copy", item, 409)
    assert "Rendre" in cast.teammate.read(url("trades", brann))
    assert "Réclamer" in cast.owner.read(url("trades", ysolde))
    send(cast.owner, "accept_trade", propose(cast.teammate, brann, ysolde, spell))
    send(cast.owner, "reclaim_loan", ysolde, borrower=brann.pk)
    assert "déjà réclamées" in send(cast.owner, "reclaim_loan", ysolde, 409, borrower=brann.pk)
    assert "Ysolde te réclame son prêt" in banners(cast.teammate)
    assert "Ysolde réclame son prêt à Brann" in told(cast.teammate)
    send(cast.teammate, "accept_trade", Trade.objects.first())
    assert (fresh(spell).lender, fresh(spell).in_skill, fresh(spell).decks) == (None, True, [])
    assert (characteristics(ysolde), audit.differences()) == ([4, 5, 2, 2, 2], [])
    assert "Brann rend Feinte" in told(cast.owner)


def test_nothing_of_the_other_side_shows_in_the_form_or_when_asking_too_much(cast, ysolde, brann):
    give(cast, brann, make_card("Trésor caché"))
    [copy] = give(cast, ysolde, make_card())
    trade = propose(cast.owner, ysolde, brann, copy, asked_gold="400")
    assert "Il manque 79 PO" in send(cast.teammate, "accept_trade", trade, 409)
    for page in (url("new_trade", ysolde), url("trade", trade), url("trades", ysolde)):
        assert not any(text in plain(cast.owner.read(page)) for text in ("Trésor caché", "321 PO", "79 PO"))
    assert (fresh(copy).holder, fresh(trade).answer) == (ysolde, "pending")


@pytest.mark.parametrize("spoiled", ["gold", "card", "zone", "state"])
def test_an_offer_that_no_longer_holds_moves_nothing_and_does_not_say_why(cast, ysolde, brann, spoiled):
    first, second = give(cast, ysolde, make_card("Mule"), 2, zone=Zone.BARDA)
    trade = propose(cast.owner, ysolde, brann, first, second, gold="100")
    row, fields = {
        "gold": (ysolde, {"gold": 37}),
        "card": (second, {"retired": True}),
        "zone": (second, {"zone": "reserve"}),
        "state": (second, {"barda_state": "left"}),
    }[spoiled]
    change(cast, row, **fields)
    assert send(cast.teammate, "accept_trade", trade, 409) == str({"refusal": LAPSED, "confirm": ""})
    assert (brann.copies.count(), fresh(brann).gold) == (0, 321)


def test_no_card_leaves_a_fighter(cast, ysolde, brann):
    trade = propose(cast.owner, ysolde, brann, *give(cast, ysolde, make_card()))
    change(cast, ysolde, in_fight=True)
    assert "en combat" in send(cast.teammate, "accept_trade", trade, 409)


def test_bad_offers(cast, ysolde, brann):
    [plane] = give(cast, ysolde, make_card("Le Gouffre", "", "Plane — Rath"))
    [copy] = give(cast, ysolde, make_card())
    [field] = quantities(ysolde, copy)
    assert "Choisis des cartes" in propose(cast.owner, ysolde, brann, status=409)
    assert "Il manque 1 PO" in propose(cast.owner, ysolde, brann, gold="501", status=409)
    propose(cast.owner, ysolde, brann, gold="-5", status=422)
    propose(cast.owner, ysolde, ysolde, gold="5", status=422)
    send(cast.owner, "new_trade", ysolde, 422, recipient=brann.pk, **{field: "2"})
    assert "changer" in send(cast.owner, "new_trade", ysolde, 409, recipient=brann.pk, **{"n-gone": "1"})
    with pytest.raises(Refusal, match="carte de plan"):
        actions.propose(cast.owner.actor, proposer=ysolde, recipient=brann, copies=[plane])
    assert not Trade.objects.exists()
    question = propose(cast.owner, ysolde, brann, message="Un terrain ?")
    assert "contre-offre" in send(cast.teammate, "accept_trade", question, 409)


def test_each_side_may_back_out_and_a_third_player_knows_nothing(cast, ysolde, brann):
    third = cast.seat("Tiers")
    open_sheets(cast)
    first, second = (propose(cast.owner, ysolde, brann, gold=gold) for gold in ("5", "6"))
    assert third.get(url("trade", first)).status_code == 404
    send(cast.teammate, "withdraw_trade", first, 404)
    send(cast.owner, "withdraw_trade", first)
    send(cast.teammate, "decline_trade", second)
    assert ([fresh(t).answer for t in (first, second)], told(third)) == (["withdrawn", "declined"], "")
    [secret] = give(cast, ysolde, make_card("Dague volée"), secret=True)
    send(cast.teammate, "accept_trade", propose(cast.owner, ysolde, brann, secret))
    assert told(third) == ""


def test_the_mj_answers_for_a_character_without_a_player(cast, ysolde):
    orso = make_character(cast, name="Orso")
    trade = propose(cast.owner, ysolde, orso, gold="50")
    assert "Ysolde fait une offre à Orso" in cast.mj.read(reverse("todo", args=[cast.campaign.pk]))
    assert "Accepter" in cast.mj.read(url("trade", trade))
    send(cast.mj, "accept_trade", trade)
    send(cast.owner, "accept_trade", propose(cast.mj, orso, ysolde, gold="10"))
    assert (fresh(ysolde).gold, fresh(orso).gold) == (460, 540)


def test_a_long_list_is_cut_and_a_search_keeps_what_was_chosen(cast, ysolde, brann, monkeypatch):
    monkeypatch.setattr(picking, "MOST_SHOWN", 2)
    names = ("Aigle", "Bison", "Chacal", "Dragon", "Zèbre")
    copies = {name: give(cast, ysolde, make_card(name))[0] for name in names}

    def listed(query):
        page = cast.owner.read(url("new_trade", ysolde), query)
        return sorted((name for name in names if name in page), key=page.index), plain(page)

    shown, page = listed({})
    assert (shown, "Encore 3 cartes" in page) == (["Aigle", "Bison"], True)
    assert listed({"carte": copies["Zèbre"].pk})[0] == ["Zèbre", "Aigle"]
    assert listed({"q": "ZEB", **quantities(ysolde, copies["Dragon"])})[0] == ["Dragon", "Zèbre"]
    assert "ne porte ce nom" in listed({"q": "licorne"})[1]


def test_a_card_that_came_ticked_can_be_unticked(cast, ysolde):
    [copy] = give(cast, ysolde, make_card())
    assert picking.of(ysolde, {}, {str(copy.pk)}).copies == [copy]
    assert picking.of(ysolde, {"q": ""}, {str(copy.pk)}).copies == []


def test_a_secret_card_is_marked_before_it_is_offered(cast, ysolde, brann):
    give(cast, ysolde, make_card("Dague cachée"), secret=True)
    assert "Secrète" in cast.owner.read(url("new_trade", ysolde))
