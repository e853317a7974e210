import io
import json
from collections import Counter

import pytest
from django.core.management import CommandError, call_command
from django.db.models import Q
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

from cards.access import Scope
from cards.lists.lines import Unreadable
from cards.photos import availability, reading
from characters.token.fonts import font
from tests.support import piles
from tests.support.cards import make_card
from tests.support.piles import NAMES, pile, saved

COLUMNS = [NAMES[:4], [NAMES[4], NAMES[0], NAMES[0], "Plaine", NAMES[5]]]


@pytest.fixture(autouse=True)
def catalogue(db):
    return piles.catalogue()


def seen(image, kind="JPEG", **more):
    found = Counter()
    for match, _ in reading.read(saved(image, kind), Scope(), **more).found:
        name = match.candidates[0].card.name if match.candidates else match.line.name
        found[name if match.status == "matched" else (match.status, name)] += match.line.quantity
    return found


@pytest.mark.parametrize(("angle", "kind"), [(0, "JPEG"), (90, "PNG"), (180, "WEBP"), (262, "JPEG")])
def test_french_titles_are_counted_whichever_way_up_and_rules_text_is_not(angle, kind):
    image = pile(*COLUMNS).rotate(angle, Image.Resampling.BICUBIC, expand=True)
    assert seen(image, kind) == Counter(COLUMNS[0] + COLUMNS[1])


def test_a_card_that_the_catalogue_lacks_is_unknown_and_a_cut_title_is_a_doubt():
    make_card("Pluie de bronze")
    rare = make_card("Pluie de brume")
    found = seen(
        pile([NAMES[0], "Gargouille du beffroi", "Pluie de br", NAMES[1]]), at_hand=Q(pk=rare.card_id)
    )
    assert found == {
        NAMES[0]: 1, NAMES[1]: 1, ("unknown", "Gargouille du beffroi"): 1, ("doubtful", "Pluie de brume"): 1,
    }  # fmt: skip


@pytest.mark.parametrize("layout", ["{} {}", "{}x {}", "{1} x{0}"])
def test_a_screenshot_gives_its_quantities(layout):
    image = Image.new("RGB", (700, 400), "#202028")
    deck = dict(zip(NAMES[:6], (4, 2, 1, 3, 12, 4), strict=True))
    for row, (name, copies) in enumerate(deck.items()):
        ImageDraw.Draw(image).text((30, 30 + 30 * row), layout.format(copies, name), "white", font(24))
    assert seen(image, "PNG") == deck


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda image: image.filter(ImageFilter.GaussianBlur(12)), "floue"),
        (lambda image: ImageEnhance.Brightness(image).enhance(0.008), "sombre"),
        (lambda image: Image.new("RGB", image.size, "#5b8b6a"), "Aucune carte"),
        (lambda image: Image.new("RGB", (1, 1), "white"), "Aucune carte"),
    ],
)
def test_a_useless_photo_gets_advice(spoil, reason):
    with pytest.raises(Unreadable, match=reason):
        seen(spoil(pile(NAMES[:3])))


def test_a_dark_photo_is_flagged_even_if_some_titles_read():
    photo = reading.read(saved(ImageEnhance.Brightness(pile(NAMES[:3])).enhance(0.1), "PNG"), Scope())
    assert photo.found and "sombre" in photo.notes[0]


def test_read_list_takes_a_photo(tmp_path, monkeypatch):
    (path := tmp_path / "pile").write_bytes(saved(pile([NAMES[0], NAMES[0], NAMES[1]])))
    call_command("read_list", path, "--json", stdout=(output := io.StringIO()))
    lines = json.loads(output.getvalue())["lines"]
    assert [(line["quantity"], line["name"], line["status"]) for line in lines] == [
        (2, "English 0", "matched"), (1, "English 1", "matched"),
    ]  # fmt: skip
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(CommandError, match="pas une image lisible"):
        call_command("read_list", path)
    monkeypatch.setattr(availability, "why_not", lambda: "Pas ici.")
    with pytest.raises(CommandError, match="Pas ici"):
        call_command("read_list", path)
