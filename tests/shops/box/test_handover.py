import json
import re
from datetime import date, datetime

from django.urls import reverse
from django.utils import timezone

from characters.actions import holdings
from characters.models import Copy
from shops.box.queries import handover
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.characters import arrange, give, running_scenario


def told(cast):
    return [
        (move.name, move.why)
        for evening in handover.evenings(cast.campaign)
        for errand in evening.errands
        for move in errand.give + errand.take
    ]


def enter(cast, character, printing, **fields):
    cards = json.dumps([{"printing": str(printing.pk), "quantity": 3}])
    data = {"cards": cards, "to": "reserve", "origin": "found", "stay": 1, **fields}
    return cast.mj.post(reverse("characters:give_cards", args=[character.pk]), data).json()


def test_an_evening_runs_past_midnight_and_is_ticked_as_a_whole(cast, ysolde, brann, monkeypatch):
    def at(day, hour):
        moment = timezone.make_aware(datetime(2025, 3, day, hour))
        monkeypatch.setitem(Entry._meta.get_field("at").__dict__, "_get_default", lambda: moment)

    at(1, 21)
    [sold] = give(cast, ysolde, make_card("Vendue"), in_hands_of=ysolde)
    give(cast, ysolde, make_card("Ancienne"), origin="bought")
    at(8, 22)
    running_scenario(cast, ysolde, brann)
    give(cast, brann, make_card("Butin"), origin="loot")
    at(9, 1)
    arrange(cast, lambda rec: holdings.take(rec, ysolde, [sold], Copy.Fate.SOLD))
    late, early = handover.evenings(cast.campaign)
    assert [(one.day, one.scenarios, len(one.copies)) for one in (late, early)] == [
        (date(2025, 3, 8), ["La Tour noyée"], 2),
        (date(2025, 3, 1), [], 1),
    ]
    address = reverse("shops:handover", args=[cast.campaign.pk])
    page = cast.mj.read(address)
    assert ("Samedi 8 mars 2025" in page, "Vendue, 1&nbsp;h&nbsp;00" in page) == (True, True)
    for _ in range(2):
        cast.mj.post(address, {"all": 1, "copies": " ".join(late.copies)})
    assert told(cast) == [("Ancienne", "Achetée")]
    cast.mj.post(address, {"revert": 1})
    assert told(cast) == [("Vendue", "Vendue"), ("Butin", "Butin"), ("Ancienne", "Achetée")]


def test_a_pile_entered_from_the_table_is_left_out_even_once_undone(cast, ysolde):
    undo = enter(cast, ysolde, make_card("Pile"), in_hand="on")["undo"]
    assert (told(cast), ysolde.copies.count()) == ([], 3)
    cast.mj.post(undo)
    assert (told(cast), ysolde.copies.count()) == ([], 0)
    undo = enter(cast, ysolde, make_card("Don"))["undo"]
    assert told(cast) == [("Don", "Trouvée")]
    ysolde.copies.update(in_hands_of=ysolde)
    cast.mj.post(undo)
    assert told(cast) == [("Don", "Action annulée")]


def test_a_recount_settles_the_cards_that_were_counted_and_no_other(cast, ysolde):
    counted = make_card("Comptée")
    give(cast, ysolde, counted, 2)
    give(cast, ysolde, make_card("Arrivée depuis"), origin="loot")
    cast.owner.post(reverse("characters:count_cards", args=[ysolde.pk]), {f"n-{counted.card_id}": 2})
    assert told(cast) == [("Arrivée depuis", "Butin")]


def test_the_list_costs_the_same_however_long(cast, ysolde, django_assert_num_queries):
    for n in range(8):
        give(cast, ysolde, make_card(f"Carte {n}"))
    with django_assert_num_queries(5):
        assert len(told(cast)) == 8


def test_cards_left_unticked_for_long_are_counted_apart_and_ticked_at_once(cast, ysolde, monkeypatch):
    monkeypatch.setattr(handover, "MOST_LISTED", 2)
    [sold] = give(cast, ysolde, make_card("Vendue"), in_hands_of=ysolde)
    for name in ("Antique", "Ancienne", "Récente", "Neuve"):
        give(cast, ysolde, make_card(name))
    arrange(cast, lambda rec: holdings.take(rec, ysolde, [sold], Copy.Fate.SOLD))
    address = reverse("shops:handover", args=[cast.campaign.pk])
    page = cast.mj.read(address)
    assert [name in page for name in ("Vendue", "Neuve", "Récente", "Ancienne")] == [True, True, True, False]
    assert "il reste 2\u00a0cartes" in page
    give(cast, ysolde, make_card("Entre-temps"))
    assert cast.mj.post(address, {"before": "hier"}).status_code == 422
    for _ in range(2):
        cast.mj.post(address, {"before": re.search('name="before" value="([^"]+)"', page)[1]})
    assert {name for name, _ in told(cast)} == {"Vendue", "Neuve", "Récente", "Entre-temps"}
