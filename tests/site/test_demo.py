import json

from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from campaigns.models import Campaign
from characters import figures
from tables.accounts.setup import setup_path
from tables.journal import audit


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


def test_the_button_adds_one_campaign_for_an_mj_only(cast):
    for _ in range(2):
        assert "go" in cast.mj.post(reverse("demo"), key="k").json()
    assert cast.owner.post(reverse("demo")).status_code == 404
    assert cast.mj.user.campaigns.count() == 2
