import io

import pytest
from django.urls import reverse
from PIL import Image

from characters.token import drawing, forms, lettering
from characters.token.fonts import font
from characters.token.queries import Ability, Face
from tests.support.characters import arrange, make_character
from tests.support.sheets import at, post

FRENCH = "àâæçéèêëîïôœùûüÿÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ«»’“”…−–—×€·"


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_has_every_french_character(bold):
    missing = bytes(font(40, bold).getmask("\u4e00"))
    assert [letter for letter in FRENCH + "\u4e01" if bytes(font(40, bold).getmask(letter)) == missing] == [
        "\u4e01"
    ]


@pytest.mark.parametrize("unit", ["Le joueur ciblé pioche. ", "W", "{W/U}", "Œ\u00a0"])
def test_the_longest_text_fits_whole(unit):
    text = unit * (forms.LONGEST_TEXT // len(unit))
    layout = drawing.lay_out(Face("Ysolde", "", "W", None, 3, (Ability("+1", text, False),) * 4))
    assert sum(layout.heights) <= drawing.MOST_TEXT_HEIGHT
    assert "".join(layout.lines[0]).replace(" ", "") == text.replace(" ", "")
    assert max(lettering.width(line, layout.size) for line in layout.lines[0]) <= drawing.TEXT_WIDTH + 1


def test_the_picture_is_card_sized_and_follows_upgrades(cast):
    hero = make_character(cast, cast.owner)
    image = Image.open(io.BytesIO(cast.owner.get(at("token_png", hero)).content))
    assert [round(side / image.info["dpi"][0] * 25.4) for side in image.size] == [63, 88]
    assert round(image.info["dpi"][0]) == 300
    pictures, addresses = set(), set()
    for change in ({}, {"token_loyalty": 4}, {"token_unlocked": 2}, {"colours": "WUR"}):
        arrange(cast, lambda rec, change=change: rec.set(hero, **change))
        [[(_, token)]] = cast.owner.get(reverse("characters:tokens", args=[hero.campaign_id])).context[
            "pages"
        ]
        addresses.add(token.version)
        pictures.add(cast.owner.get(at("token_image", hero)).content)
    assert len(pictures) == len(addresses) == 4


def test_the_editor_names_each_mistake_and_previews_anything(cast):
    draft = make_character(cast, cast.owner, status="draft", token_abilities=[])
    typed = {
        "loyalty": "3",
        "unlocked": "4",
        "cost0": "2",
        "text0": "Regard 1.",
        "cost2": "−x",
        "text2": "{/}{ }",
    }
    assert set(post(cast.owner, "token", draft, typed).json()["errors"]) == {"cost0", "cost1", "text1"}
    assert (
        cast.owner.get(at("token_preview", draft), typed | {"loyalty": "?"})["Content-Type"] == "image/webp"
    )
    post(cast.owner, "token", draft, typed | {"cost0": "+2", "cost1": "0", "text1": "Rien\ndu tout."})
    assert [ability["cost"] for ability in draft.token_abilities] == ["+2", "0", "-X"]
    assert draft.token_unlocked == 1


def test_what_the_font_lacks_leaves_a_trace():
    assert lettering.wrap("Feu \U0001f525 à l’œil\u00a0!", 40, 1000) == ["Feu ? à l’œil\u00a0!"]
    assert lettering.wrap(FRENCH, 20, 2000) == [FRENCH]
    assert lettering.wrap("火 ❤\ufe0f ℌaine", 24, 1000) == ["? ? Haine"]
    # An emoji newer than Python's tables, a private character, and a sign whose base means the opposite.
    assert lettering.wrap("\U0001fae9 \ue123 ≢", 24, 1000) == ["? ? ?"]


@pytest.mark.parametrize("status", ["draft", "active"])
def test_the_writer_is_told_what_the_font_lacks(cast, status):
    hero, writer = make_character(cast, cast.owner, status=status), cast.mj
    assert "ne sait pas dessiner" not in writer.read(at("token", hero))
    typed = {"loyalty": "3", "unlocked": "1", "cost0": "+1", "text0": "火 et \U0001f525, puis 火."}
    told = "Le jeton ne sait pas dessiner 火 \U0001f525\u00a0:"
    assert told in writer.read(post(writer, "token", hero, typed).json()["go"])
    assert told in writer.read(at("token", hero))
