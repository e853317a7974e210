"""The file that a player takes home."""

import io
import random
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from arpenteur_site.takeaway import writing
from cards.picks import Pick
from characters.actions import status
from characters.models import Deck, Writings
from scenarios.ending import banners
from scenarios.ending.models import Interlude
from scenarios.play.actions import gifts, items
from scenarios.prep.actions.items import set_picture
from scenarios.prep.models import Scenario
from tables import pictures
from tables.joining.actions import mjs
from tests.support import lore
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, make_deck
from tests.support.ending import Ending
from tests.support.pictures import png
from tests.support.world import World
from world.actions import entries


def address(character):
    return reverse("take_away", args=[character.pk])


def taken(person, character):
    """Without its styles, and with plain spaces."""
    html = re.sub(r"<style>.*</style>", "", person.read(address(character)), flags=re.S)
    return " ".join(html.replace("&nbsp;", " ").split())


def undated(html):
    return re.sub(r"<time.*</time>", "", html)


def test_it_holds_the_players_secrets_and_no_others_whoever_fetches_it(cast):
    world = World(cast)
    Writings.objects.filter(character=world.hero).update(wishes=world.secret("wish", {"mj", "owner"}))
    files = {}
    for role, character in (("owner", world.hero), ("teammate", world.friend)):
        files[role] = taken(getattr(cast, role), character)
        assert {one for one in world.markers_in(files[role]) if role not in world.readers[one]} == set()
        assert undated(taken(cast.mj, character)) == undated(files[role])
    own = "mission history notes wish locked card barda deck stateowner contact question past shown mayortext"
    assert {f"Zq{name}zq" for name in (*own.split(), "mynote", "ournote", "cellartext")} <= world.markers_in(
        files["owner"]
    )
    assert files["teammate"].count('class="plate"') == 2, "the town and the mayor"
    assert cast.teammate.get(address(world.hero)).status_code == 404

    mjs.name_second(cast.mj.actor, seat=cast.owner.seat)
    assert undated(taken(cast.owner, world.hero)) == undated(files["owner"])
    status.assign(cast.mj.actor, character=world.hero, seat=None)
    seatless = world.markers_in(taken(cast.mj, world.hero))
    assert "Zqmissionzq" in seatless and all("owner" in world.readers[one] for one in seatless)


def test_it_is_dated_fetches_nothing_and_keeps_typed_text_as_text(cast):
    evening, typed = Ending(cast), '<script src="/a.js"></script><img src="/b.png">![c](/c.png)'
    Writings.objects.filter(character=evening.ysolde).update(notes=typed)
    give(cast, evening.ysolde, make_card("<b>Gras", text="{T} : " + typed))
    port = lore.entry(cast, "place", "Port <i>")
    mayor = lore.entry(cast, "npc", "Oda", text=f"{typed} [[port i]] [[Repaire]]")
    lore.entry(cast, "place", "Repaire")
    entries.set_picture(mayor, pictures.normalise(png()))
    lore.reveal(cast, port), lore.reveal(cast, mayor)
    response = cast.owner.get(address(evening.ysolde))
    html = response.content.decode()
    assert f'"fiche-ysolde-{timezone.localdate()}.html"' in response["Content-Disposition"]
    assert f'<time datetime="{timezone.localdate()}' in html
    assert not re.search(r"<(script|link|iframe|form)|<b>Gras|@import", html)
    assert {found[:5] for found in re.findall(r'(?:<img[^>]* src="|url\("?)([^")]*)', html)} == {"data:"}
    anchors = set(re.findall(r'<(?:a|use)[^>]* href="#([^"]*)"', html))
    assert f"e-{port.pk}" in anchors and anchors <= set(re.findall(r' id="([^"]+)"', html))
    assert "/static/" not in html and "port i</a> Repaire" in html


def test_it_gives_sums_rules_text_legality_and_what_xp_and_months_buy(cast):
    evening = Ending(cast)
    arrange(cast, lambda rec: rec.create(Deck(character=evening.ysolde, name="Vide")))
    make_deck(cast, evening.ysolde, 30, 20)
    give(cast, evening.ysolde, make_card("Trèfle", text="Piochez.\n{T} : Riez."), 2, characteristic="luck")
    evening.close(weeks=12)
    evening.put(evening.ysolde, xp=2, visited_planes=["Kaldheim"])
    html = taken(cast.owner, evening.ysolde)
    text = " ".join(re.sub(r"<[^>]+>", " ", html).split())
    for expected in (
        "Chance 3 Points de base 1 2 × Trèfle +2",
        "Deck 50 cartes, dont 30 en compétence Légal",
        "Réserve 2 cartes 2× Trèfle",
        "Piochez. T : Riez.",
        "Avec 2 XP",
        "Mental 2 XP",
        "Il te manque 1 XP.",
        "Avec 3 mois libres",
        "Travailler 1 mois",
        "Plans visités Kaldheim",
        "Chapitre 1 · Dominaria La Tour noyée Réussite",
    ):
        assert expected in text
    assert "abrege" not in html


def test_a_draft_has_none_and_a_retired_character_has_nothing_to_spend(cast):
    assert cast.owner.get(address(make_character(cast, cast.owner, status="draft"))).status_code == 404
    assert 'id="projets"' not in taken(cast.teammate, make_character(cast, cast.teammate, status="retired"))


def test_it_is_offered_on_the_evening_that_a_scenario_closes_until_it_is_taken(cast):
    evening = Ending(cast)

    def offered(person):
        return "Emporter ma fiche" in person.read(reverse("banners", args=[cast.campaign.pk]))

    assert not offered(cast.owner)
    evening.close()
    assert offered(cast.owner) and not offered(cast.mj)
    taken(cast.owner, evening.ysolde)
    assert offered(cast.teammate) and not offered(cast.owner)
    Interlude.objects.update(created_at=timezone.now() - banners.EVENING - timedelta(seconds=1))
    assert not offered(cast.teammate)


def photograph(seed):
    noise = Image.frombytes("RGB", (200, 150), random.Random(seed).randbytes(90_000))
    noise.resize((1600, 1200), Image.Resampling.BICUBIC).save(data := io.BytesIO(), "WEBP", method=0)
    return data.getvalue()


def played(cast, scenarios, cards, scenes):
    evening, picture = Ending(cast), photograph(1)
    rules = "{2}{R}, {T} : Une longue capacité, aussi bavarde que celles des vraies cartes. " * 3
    picks = [Pick(make_card(f"Carte {number}", "2WR", text=rules)) for number in range(cards)]
    gifts.cards(cast.mj.actor, recipients=[evening.ysolde], picks=picks)
    for number in range(scenarios):
        if number:
            evening.start_another(evening.ysolde)
        for rank in range(scenes):
            scene = evening.item(
                "scene", f"Scène {number}-{rank}", text=f"Décor {number}. " + "Brume. " * 200
            )
            set_picture(scene, picture)
            items.reveal(cast.mj.actor, item=scene)
        lore.reveal(cast, lore.entry(cast, "npc", f"PNJ {number}", text="Un passé chargé. " * 60))
        evening.close(weeks=0)
        Scenario.objects.filter(pk=evening.scenario.pk).update(telling=f"Récit {number}. " + "Épique. " * 500)
    return evening


def test_short_of_room_it_keeps_every_name_and_the_latest_chapters_and_says_so(cast, monkeypatch):
    evening = played(cast, scenarios=3, cards=5, scenes=1)
    monkeypatch.setattr(writing.embedding, "MOST_PICTURES", 0)
    monkeypatch.setattr(writing, "_FOR_PICTURES", 0)
    most = len(cast.owner.get(address(evening.ysolde)).content) - 11_000
    monkeypatch.setattr(writing, "MOST_BYTES", most)
    file = cast.owner.get(address(evening.ysolde)).content
    assert len(file) <= most
    assert all(
        text.encode() in file for text in ("Chapitre 1", "PNJ 0", "Récit 2", "longue capacité", "abrege")
    )
    assert "Décor 0".encode() not in file


@pytest.mark.slow
def test_fifty_scenarios_with_pictures_and_1500_different_cards_stay_under_2_mb(cast):
    evening = played(cast, scenarios=50, cards=1500, scenes=4)
    file = cast.owner.get(address(evening.ysolde)).content
    assert len(file) < 2_000_000
    assert file.count("Une longue capacité".encode()) == 1500 * 3
    assert all(f"Récit {number}.".encode() in file for number in range(50))
    assert file.count(b'class="plate"') >= 10
