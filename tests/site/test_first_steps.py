from types import SimpleNamespace

import pytest
from django.urls import reverse

from arpenteur_site.demo import material
from campaigns.actions import found
from tables import network
from tables.joining import addresses, arrivals
from tables.models import Invitation, Table
from tests.support.cast import Person, make_user

GUIDE = "Premiers pas"
PHONE = "192.168.1.57"


@pytest.fixture
def admin(db, settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(network, "local_addresses", lambda: ["192.168.1.20"])
    return Person(make_user("Maud", is_admin=True, is_mj=True))


def play(campaign):
    Table.objects.filter(pk=campaign.pk).update(chapter=campaign.pk)


def test_the_guide_stays_until_a_real_scenario_is_played(admin):
    assert GUIDE not in Person(make_user("Autre", is_mj=True)).read("/")
    play(found(mj=admin.user, name=material.story()["name"]))
    page = admin.read("/")
    assert GUIDE in page and reverse("cards:catalogue") in page
    assert page.count("Créer la campagne") == 1 and "share-url" not in page

    campaign = found(mj=admin.user, name="Les Marches")
    page = admin.read("/")
    assert campaign.table.invitation.token in page and reverse("prep:list", args=[campaign.pk]) in page
    Invitation.objects.all().delete()
    assert "Ta table est fermée" in admin.read("/")
    play(campaign)
    assert GUIDE not in admin.read("/")


def test_the_guide_can_be_hidden(admin):
    assert admin.post("/").status_code == admin.post("/").status_code == 200
    page = admin.read("/")
    assert GUIDE not in page
    assert "Créer la campagne" in page and reverse("cards:catalogue") in page


def test_only_another_device_counts_as_having_got_through(admin, client):
    for own in ("127.0.0.1", "::1", "::ffff:127.0.0.1", "192.168.1.20", "::ffff:192.168.1.20", "unknown"):
        client.get("/", REMOTE_ADDR=own)
    assert "la voie est libre" not in admin.read("/")
    client.get("/", REMOTE_ADDR=PHONE)
    assert "la voie est libre" in admin.read("/")


def test_on_a_hosted_site_only_a_phone_counts(admin, client, settings):
    settings.PUBLIC_URL = "http://club.test"
    client.get("/", REMOTE_ADDR=PHONE, HTTP_USER_AGENT="Mozilla/5.0 (Windows NT 10.0)")
    assert arrivals.latest() is None
    client.get("/", REMOTE_ADDR=PHONE, HTTP_USER_AGENT="Mozilla/5.0 (iPhone) Mobile/15E148")
    assert arrivals.latest()


def test_a_phone_gets_in_even_if_its_arrival_cannot_be_noted(admin, client, settings):
    settings.DATA_DIR /= "nulle part"
    assert client.get("/", REMOTE_ADDR=PHONE).status_code == 200


@pytest.mark.parametrize(
    ("system", "words"), [("win32", "Réseau privé"), ("darwin", "Coupe-feu"), ("linux", "réseau public")]
)
def test_the_invitation_explains_the_servers_firewall(admin, monkeypatch, settings, system, words):
    monkeypatch.setattr(addresses, "sys", SimpleNamespace(platform=system))
    page = reverse("campaigns:settings", args=[found(mj=admin.user, name="Les Marches").pk])
    assert words in admin.read(page)
    settings.PUBLIC_URL = "http://club.test"
    assert "pare-feu" not in admin.read(page)
