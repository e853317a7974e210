"""What the server lets a browser keep."""

import json
import re

from django.contrib.staticfiles import finders
from django.urls import resolve, reverse

from tables.joining.actions import seats
from tests.support.characters import make_character
from tests.support.voleur import Party


def asks(person, seat):
    return person.get(reverse("offline_plan"), {"place": seat}).json()


def test_a_player_is_given_their_own_pages_and_nobody_else_any(cast):
    hero, other = make_character(cast, cast.owner), make_character(cast, cast.teammate, "Brann")
    seat = str(cast.owner.seat.pk)
    answer = asks(cast.owner, seat)
    assert (answer["held"], answer["played"]) == ([seat], [seat])
    assert list(answer["plan"]["doors"]) == ["Fiche", "Cartes", "Carnet", "Règles"]
    assert str(other.pk) not in str(answer)
    routes = {resolve(path.replace("*", str(hero.pk))).namespace for path in answer["plan"]["lifetimes"]}
    assert routes == {"", "cards", "characters", "ending", "tables"}

    for person in (cast.mj, cast.teammate, cast.outsider, cast.anonymous):
        assert asks(person, seat)["plan"] is None
    own = str(cast.mj.seat.pk)
    assert asks(cast.mj, own) == {"held": [own], "played": [], "plan": None}
    assert asks(cast.owner, "<n’importe quoi>")["plan"] is None
    seats.remove(cast.mj.actor, seat=cast.owner.seat)
    assert asks(cast.owner, seat) == {"held": [], "played": [], "plan": None}


def test_a_seat_at_voleur_keeps_nothing(db):
    player = Party().start().people[1]
    assert asks(player, player.seat.pk) == {"held": [str(player.seat.pk)], "played": [], "plan": None}


def test_a_player_without_a_finished_character_keeps_the_notebook_and_the_rules(cast):
    make_character(cast, cast.owner, status="draft")
    for person in (cast.owner, cast.teammate):
        assert list(asks(person, person.seat.pk)["plan"]["doors"]) == ["Carnet", "Règles"]


def test_only_a_player_in_their_own_seat_gets_answers_that_may_be_kept(cast):
    sheet = reverse("characters:sheet", args=[make_character(cast, cast.owner).pk])
    assert cast.owner.get(sheet, secure=True)["X-Player"] == str(cast.owner.seat.pk)
    assert "X-Player" not in cast.owner.get(sheet)
    assert "X-Player" not in cast.mj.get(sheet, secure=True)
    cast.mj.post(reverse("campaigns:view_as", args=[cast.owner.seat.pk]))
    borrowed = cast.mj.get(sheet, secure=True)
    assert borrowed.context["viewer"].borrowed and "X-Player" not in borrowed


def test_signing_out_over_https_empties_the_browser(cast):
    assert cast.owner.client.post(reverse("tables:sign_out"), secure=True)["Clear-Site-Data"] == '"storage"'


def test_the_worker_keeps_every_file_that_the_offline_page_names_and_that_page_names_nobody(cast):
    files = json.loads(re.search(r"{.*}", cast.anonymous.read(reverse("offline_worker")))[0])["files"]
    assert all(finders.find(file.removeprefix("/static/")) for file in files)
    page = cast.owner.read(reverse("offline"))
    assert set(re.findall(r'"(/static/[^"#]+\.(?:css|js|svg))', page)) < set(files)
    assert page == cast.anonymous.read(reverse("offline"))


def test_the_move_is_explained_from_both_ends(cast, settings):
    moving = reverse("moving")
    for page in (reverse("campaigns:details", args=[cast.campaign.pk]), reverse("import_campaign")):
        assert moving in cast.mj.read(page)
    assert "Importer ici" not in cast.mj.read(moving)
    settings.PUBLIC_URL = "https://club.test"
    assert "Importer ici" in cast.mj.get(moving, secure=True).text
