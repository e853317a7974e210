import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from scenarios.ending.models import Debt
from scenarios.ending.owed.actions import owe
from tests.support.cards import make_card
from tests.support.characters import arrange, make_character
from tests.support.shops import in_box, make_shop

ARMS = "Artefact : équipement"
PIXELS_PER_MM = 96 / 25.4


@pytest.mark.slow
def test_missing_cards_are_swapped_or_printed(screens, cast):
    shop = make_shop(cast, kind="armoury", plane="Dominaria")
    make_card("Hache des dunes", "1", ARMS, text="Une longue règle, encore. " * 33)
    in_box(cast, make_card("Gourdin", "1", ARMS, plane="Theros"), 2)
    mj = screens.laptop(cast.mj).go(reverse("shops:garnish", args=[shop.pk]))
    mj.sees("Gourdin")
    mj.page.get_by_label("Avec mes cartes d’autres plans").uncheck()
    expect(mj.page.locator("#proposal li")).to_have_count(1)
    mj.fill("quantité", "12")
    mj.sees("Il t’en manque 12")
    with mj.budget(1):
        mj.tap("Remplacer par 2")
        mj.sees("Il t’en manque 10")
    mj.tap("Mettre en rayon")
    mj.tap("Liste d’achats")
    mj.tap("Cartons à imprimer")
    expect(mj.page.locator(".stand-in")).to_have_count(10)

    mj.page.emulate_media(media="print")
    for name in (".stand-in", ".stand-in-cuts rect"):
        size = mj.page.locator(name).last.evaluate(
            "one => (one.getBBox?.() ?? one.getBoundingClientRect()).width"
        )
        assert round(size / PIXELS_PER_MM, 1) == 63
    assert round(mj.page.locator(".stand-in").last.bounding_box()["height"] / PIXELS_PER_MM, 1) == 88
    assert mj.page.locator(".stand-in-text").first.evaluate("text => text.scrollHeight <= text.clientHeight")
    assert len(re.findall(rb"/Type /Page\b", mj.page.pdf(prefer_css_page_size=True))) == 2


@pytest.mark.slow
def test_an_owed_card_is_swapped_without_losing_the_other_choices(screens, cast):
    hero = make_character(cast, cast.owner)
    in_box(cast, make_card("Paysan", "W", plane="Theros"))
    in_box(cast, make_card("Étranger", "W", plane="Ravnica"))
    make_card("Écuyer", "W", plane="Theros")
    arrange(cast, lambda rec: owe(rec, hero, Debt.Reason.HARVEST, "common", 2, "Theros"))
    mj = screens.laptop(cast.mj).go(reverse("ending:owed", args=[cast.campaign.pk]))
    mj.tap("Choisir")
    mj.page.get_by_label("Remettre Paysan").uncheck()
    mj.tap("Remplacer par")
    expect(mj.page.get_by_label("Remettre Étranger")).to_be_checked()
    expect(mj.page.get_by_label("Remettre Écuyer")).to_have_count(0)
    expect(mj.page.get_by_label("Remettre Paysan")).not_to_be_checked()
