import re
from urllib.parse import urlsplit

import pytest
from django.urls import reverse
from PIL import ImageFilter
from playwright.sync_api import expect

from cards.models import Shot
from shops.models import BoxCard
from tables.journal import audit
from tests.support import piles
from tests.support.cards import make_card
from tests.support.characters import make_character
from tests.support.intake import widget
from tests.support.piles import NAMES, pile, upload


def held(character):
    listed = character.copies.filter(decks__len=1)
    return sorted(listed.values_list("printing__card__name", flat=True))


def take(screen, button, *images):
    with screen.page.expect_file_chooser() as chooser:
        screen.tap(button)
    chooser.value.set_files([upload(image) for image in images])


def test_a_phone_photographs_a_pile_for_the_laptops_form(screens, cast):
    piles.catalogue()
    make_card("Pluie de brume")
    hero = make_character(cast, cast.owner)
    mj = screens.laptop(cast.mj).go(reverse("characters:review", args=[cast.campaign.pk]))
    with mj.budget(5 + 2):  # With one doubt, and one more land.
        mj.tap("Donner des cartes")
        mj.settled().tap("Photographier")
        link = urlsplit(mj.page.get_by_role("link", name="QR code").get_attribute("href")).path
        phone = screens.phone().go(link)
        photo = pile(NAMES[:3], [NAMES[0], "Pluie de br", "Plaine"])
        take(phone, phone.page.get_by_text("Prendre une photo"), photo)
        phone.sees("Photo lue")
        mj.sees("5 cartes choisies")

        mj.page.reload()
        expect(mj.page.locator("rect.sure")).to_have_count(5)
        expect(mj.page.locator("rect.doubt")).to_have_count(1)
        expect(mj.page.locator(".intake-waiting .intake-strip")).to_be_visible()
        mj.tap("Pluie de braises")
        expect(mj.page.locator("rect.sure")).to_have_count(6)
        mj.tap(mj.page.locator(".intake-basics").get_by_label("Un de plus : Plaine"))
        mj.tap("Donner, puis étiqueter")
    mj.sees("reçoit 7 cartes")
    assert held(hero) == sorted([*NAMES[:3], NAMES[0], "Pluie de braises", "Plaine", "Plaine"])
    phone.sees("ne sert plus")
    assert not Shot.objects.exists()
    assert audit.differences() == []


def test_a_player_enters_their_pile_and_the_mj_accepts_in_one_tap(screens, cast):
    piles.catalogue()
    hero = make_character(cast, cast.owner)
    mj = screens.laptop(cast.mj).go(reverse("todo", args=[cast.campaign.pk]))
    phone = screens.phone(cast.owner).go(reverse("characters:sheet", args=[hero.pk]))
    with phone.budget(5):
        phone.tap(phone.page.get_by_role("navigation").get_by_role("link", name="Cartes").last)
        phone.tap("Entrer mes cartes")
        take(phone.settled(), "Photographier", pile(NAMES[:4]))
        phone.sees("4 cartes choisies")
        phone.tap("Envoyer au MJ")
    with mj.budget(1):
        mj.tap("Accepter")
    phone.sees("la fiche est à jour")
    assert held(hero) == sorted(NAMES[:4])


@pytest.mark.slow
def test_the_box_takes_photo_after_photo(screens, cast):
    piles.catalogue()
    mj = screens.laptop(cast.mj).go(reverse("shops:box"))
    mj.tap("Photographier")
    blurred = pile(NAMES[:2]).filter(ImageFilter.GaussianBlur(12))
    take(
        mj,
        mj.page.get_by_text("Choisir des images"),
        pile(NAMES[:2]),
        pile(NAMES[1:4]),
        pile(NAMES[4:6]),
        blurred,
    )
    mj.page.locator("#box-place").fill("Classeur rouge")
    # Each photo is waited for in turn: together they can outlast one wait.
    for read in (2, 3):
        expect(mj.page.get_by_role("button", name=re.compile(f"Photo \\d sur [{read}-4]"))).to_be_visible()
    mj.sees("7 cartes choisies")
    mj.sees("floue")
    mj.tap("Retirer cette photo")
    mj.sees("5 cartes choisies")

    mj.tap(mj.page.locator("rect.sure").last)
    mj.tap(widget(mj).get_by_role("button", name="Chercher", exact=True))
    expect(widget(mj).locator("[data-part=query]")).to_be_focused()
    widget(mj).locator("[data-part=query]").fill("cor de gue")
    mj.tap(widget(mj).get_by_role("option", name="Cor de guerre"))
    mj.tap("Ranger dans la boîte")
    mj.sees("5 cartes rangées")
    stored = BoxCard.objects.filter(place="Classeur rouge").values_list("printing__card__name", "quantity")
    assert dict(stored) == {NAMES[0]: 1, NAMES[1]: 2, NAMES[2]: 1, "Cor de guerre": 1}
