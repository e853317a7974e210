"""What leaves the table, and who leads it."""

import zipfile

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.support import lore
from tests.support.cards import make_card
from tests.support.characters import give
from tests.support.ending import Ending


def test_a_sheet_taken_home_opens_with_the_server_stopped_and_scripts_off(screens, cast, tmp_path):
    evening = Ending(cast)
    give(cast, evening.ysolde, make_card("Trèfle", text="{T} : Tout te réussit."))
    lore.reveal(cast, lore.entry(cast, "npc", "Oda", text="Elle tient le phare."))
    phone = screens.phone(cast.owner).go(reverse("campaigns:home", args=[cast.campaign.pk]))
    evening.close()
    with phone.budget(2), phone.page.expect_download() as download:
        phone.tap(phone.page.locator("#banners").get_by_role("link", name="Emporter ma fiche"))
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    with phone.budget(2), phone.page.expect_download():
        phone.tap("Plus", exact=True)
        phone.tap(phone.page.locator("#more").get_by_role("link", name="Emporter ma fiche"))
    phone.page.close()
    screens.server.wait_until_idle()
    screens.server.stop()
    try:
        home, asked = screens.phone(java_script_enabled=False, offline=True), []
        home.page.on("request", lambda request: asked.append(request.url))
        home.page.goto(file.as_uri())
        home.sees("Fiche emportée le")
        for tab, fold, text in (
            ("Cartes", "Réserve", "Tout te réussit."),
            ("Carnet", "Oda", "Elle tient le phare."),
            ("Chronique", "La Tour noyée", "avec Ysolde, Brann"),
        ):
            home.tap(home.page.get_by_role("navigation").get_by_role("link", name=tab))
            home.tap(home.page.locator("summary", has_text=fold))
            home.sees(text)
        assert home.page.evaluate("document.documentElement.scrollWidth") == 360
        assert home.page.locator("img.token").evaluate("image => image.naturalWidth") > 600
        assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]
    finally:
        screens.server.start()


@pytest.mark.slow
def test_a_players_open_page_follows_their_rights_and_as_second_mj_they_export_the_world(screens, cast):
    Ending(cast)
    lore.entry(cast, "npc", "Oda", notes="C’est elle.")
    mj = screens.laptop(cast.mj).go(reverse("campaigns:settings", args=[cast.campaign.pk]))
    second = screens.phone(cast.owner).go(reverse("notebook", args=[cast.campaign.pk]))
    mj.tap("Nommer un second MJ")
    mj.page.get_by_label("Second MJ", exact=True).select_option(label="Joueuse")
    mj.tap("Lui ouvrir mon écran")
    expect(second.page.locator(".topnav")).to_be_visible()
    second.sees("Oda")
    second.settled().tap("Exporter en Markdown")
    second.tap("Tout, avec mes notes")
    with second.page.expect_download() as download:
        second.page.get_by_role("link", name="Télécharger").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert "C’est elle." in archive.read("les-marches-grises-tout/pnj/oda.md").decode()
    second.go(reverse("notebook", args=[cast.campaign.pk]))
    mj.tap("Reprendre le rôle")
    mj.tap("Confirmer")
    expect(second.page.locator(".tabbar")).to_be_visible()
    expect(second.page.get_by_text("Oda")).to_have_count(0)
