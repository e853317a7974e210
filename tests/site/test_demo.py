import json

from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.urls import reverse

from campaigns.models import Campaign
from cards.models import Printing
from characters.models import Character
from characters.queries import figures
from rulebook import prices
from shops.models import Stock
from tables.accounts.setup import setup_path
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import give, make_character


def demo(capsys):
    call_command("demo", "--json")
    return json.loads(capsys.readouterr().out)


def test_the_demo_is_ready_to_play_and_its_accounts_open_it(db, capsys):
    told = demo(capsys)
    campaign = Campaign.objects.get()
    decks = figures.deck_statuses(list(campaign.characters.all()), campaign.rules)
    assert [[status.playable for status in statuses] for statuses in decks.values()] == [[True]] * 4
    assert [(one.state, one.shops.count()) for one in campaign.scenarios.all()] == [
        ("finished", 3),
        ("draft", 3),
    ]
    assert audit.differences() == []
    assert [account["role"] for account in told["accounts"]] == ["mj", *["player"] * 4]
    for account in told["accounts"]:
        client = Client()
        signed_in = client.post(told["login"], {key: account[key] for key in ("username", "password")})
        assert signed_in.status_code == 302
        assert client.get(account["sheet"] or reverse("play:screen", args=[campaign.pk])).status_code == 200
    assert setup_path(), "a demo account must not become the administrator"

    again = demo(capsys)
    for key in ("username", "password"):
        assert not {one[key] for one in told["accounts"]} & {one[key] for one in again["accounts"]}


def test_the_demo_sells_something_for_the_barda_that_a_character_can_afford(db, capsys):
    demo(capsys)
    cheapest = Stock.objects.filter(barda=True, hidden=False, quantity__gt=0).earliest("price")
    assert prices.purchase(cheapest.price, barda=True) <= Character.objects.latest("gold").gold


def test_the_button_adds_one_campaign_which_leaves_with_its_cards(cast, django_capture_on_commit_callbacks):
    own = make_card("Ressac", owner=cast.mj.user)
    for _ in range(2):
        assert "go" in cast.mj.post(reverse("demo"), key="k").json()
    assert cast.owner.post(reverse("demo")).status_code == 404
    assert cast.mj.user.campaigns.count() == 2

    added = cast.mj.user.campaigns.exclude(pk=cast.campaign.pk).get()
    kept = Printing.objects.get(card__name="Héron des brumes")
    give(cast, make_character(cast, cast.owner), kept)
    with django_capture_on_commit_callbacks(execute=True):
        cast.mj.post(reverse("campaigns:delete", args=[added.pk]), {"confirmation": added.name})
    connection.check_constraints()
    assert list(cast.mj.user.campaigns.all()) == [cast.campaign]
    assert set(cast.mj.user.typed_cards.all()) == {own.card, kept.card}
    assert audit.differences() == []
