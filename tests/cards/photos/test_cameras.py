from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from cards.actions import cameras
from cards.models import Camera, Shot
from cards.photos import availability
from tables.jobs import running
from tests.support import piles
from tests.support.pictures import png


@pytest.fixture
def link(cast, monkeypatch):
    monkeypatch.setattr(running, "launch", lambda *_: None)
    return cast.owner.post(reverse("cards:intake_camera", args=[cast.campaign.pk])).json()


def send(person, link, data, key="a"):
    photo = SimpleUploadedFile("photo.jpg", data)
    return person.client.post(link["upload"], {"photo": photo}, headers={"X-Gesture": key})


def test_a_lent_phone_sends_once_and_only_the_forms_owner_sees_the_photo(cast, link):
    piles.catalogue()
    for _ in range(2):
        assert send(cast.anonymous, link, piles.saved(piles.pile(piles.NAMES[:2]))).status_code == 200
    assert cast.owner.post(link["collect"]).json()["waiting"] == 1
    cameras.read_all()
    [shot] = cast.owner.post(link["collect"]).json()["shots"]
    assert [row["card"]["name"] for row in shot["rows"]] == piles.NAMES[:2]
    assert Shot.objects.get().upload is None
    assert piles.NAMES[0] not in cast.anonymous.read(link["upload"])
    assert [who.get(shot["url"]).status_code for who in (cast.owner, cast.mj, cast.teammate)] == [
        200,
        404,
        404,
    ]
    assert cast.owner.post(link["collect"], {"have": shot["id"]}).json()["shots"] == []

    cast.owner.post(link["collect"], {"forget": shot["id"], "done": "1"})
    assert (Shot.objects.count(), send(cast.anonymous, link, png(), "b").status_code) == (0, 409)


def test_a_link_lapses_and_an_abandoned_form_is_forgotten(cast, link):
    send(cast.anonymous, link, png())
    Camera.objects.update(lent_until=timezone.now() - timedelta(seconds=1))
    assert "ne sert plus" in send(cast.anonymous, link, png(), "b").json()["refusal"]
    again = cast.owner.post(
        reverse("cards:intake_camera", args=[cast.campaign.pk]), {"token": link["token"]}
    ).json()
    assert (again["collect"], again["upload"] != link["upload"]) == (link["collect"], True)
    Camera.objects.update(lent_until=timezone.now() - cameras.KEPT)
    cameras.forget_old()
    assert not Shot.objects.exists()


def test_a_photo_whose_reading_died_is_not_read_for_ever(cast, link):
    send(cast.owner, link, png())
    Shot.objects.update(upload=None)
    cameras.read_all()
    assert "interrompue" in cast.owner.post(link["collect"]).json()["shots"][0]["error"]


def test_refusals_say_why(cast, link, monkeypatch):
    assert "pas une photo" in send(cast.owner, link, b"4 Choc").json()["errors"]["photo"][0]
    monkeypatch.setattr(availability, "why_not", lambda: "Pas sur cet ordinateur.")
    assert "Pas sur cet ordinateur." in cast.mj.read(reverse("shops:box"))
