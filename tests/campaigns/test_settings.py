from dataclasses import asdict, fields

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.actions import found
from campaigns.forms.house_rules import HouseRulesForm
from campaigns.models import Campaign
from cards.models import Edition
from rulebook.house import DEFAULT, HouseRules
from tables.journal import audit
from tables.models import Entry, User
from tests.support.characters import make_character, make_deck, running_scenario


def at(route, cast):
    return reverse(f"campaigns:{route}", args=[cast.campaign.pk])


def stored(cast):
    return Campaign.objects.get(pk=cast.campaign.pk)


def test_a_new_campaign_is_made_once_and_opens_on_its_qr_code(cast):
    create = reverse("campaigns:create")
    answers = [cast.mj.post(create, {"name": "Ravnica"}, key="same").json() for _ in range(2)]
    assert Campaign.objects.filter(name="Ravnica").count() == 1
    assert 'class="qr"' in cast.mj.read(answers[1]["go"])
    assert cast.owner.post(create, {"name": "Ravnica"}).status_code == 409


def test_the_home_pages_queries_do_not_grow(cast, django_assert_num_queries):
    cast.mj.read("/")
    with CaptureQueriesContext(connection) as few:
        assert "2\u00a0joueurs" in cast.mj.read("/")
    for name in "ABC":
        found(mj=cast.mj.user, name=name)
    with django_assert_num_queries(len(few)):
        cast.mj.read("/")


def test_every_house_rule_is_on_the_page_once():
    shown = [
        bound.name for part in HouseRulesForm().sections() for bound in part["numbers"] + part["switches"]
    ]
    assert sorted(shown) == sorted(field.name for field in fields(HouseRules))


def test_house_rules_are_journaled_undone_and_reset(cast):
    url = at("house_rules", cast)
    assert "Aucune règle" in cast.mj.post(url, asdict(DEFAULT)).json()["toast"]
    changed = {**asdict(DEFAULT), "start_gold": "1 500", "criticals": ""}
    answer = cast.mj.post(url, changed).json()
    assert stored(cast).rules == HouseRules(start_gold=1500, criticals=False)
    assert "oui → non" in cast.owner.read(at("journal", cast))
    cast.mj.post(answer["undo"])
    assert stored(cast).rules == DEFAULT
    cast.mj.post(url, changed)
    cast.mj.post(url, {"reset": "1"})
    assert stored(cast).rules == DEFAULT
    assert audit.differences() == []


@pytest.mark.parametrize("value", ["", "0", "-3", "beaucoup", "9" * 30])
def test_a_bad_house_rule_is_named(cast, value):
    answer = cast.mj.post(at("house_rules", cast), {**asdict(DEFAULT), "start_life": value})
    assert list(answer.json()["errors"]) == ["start_life"]


def test_the_mjs_own_planes(cast):
    for plane in ("Orée", "oree", "Brumaille"):
        cast.mj.post(at("add_plane", cast), {"plane": plane})
    assert cast.mj.post(at("add_plane", cast), {"plane": "dominaria"}).status_code == 422
    assert stored(cast).planes == ["Brumaille", "Orée"]
    cast.mj.post(at("remove_plane", cast), {"plane": "Orée"})
    assert stored(cast).planes == ["Brumaille"]


def test_settings_are_the_mjs(cast):
    writes = "house_rules rename write add_plane remove_plane delete renew_link revoke_link"
    for person in (cast.owner, cast.outsider):
        assert {person.post(at(route, cast)).status_code for route in writes.split()} == {404}
        assert {person.get(at(tab, cast)).status_code for tab in ("settings", "house_rules", "details")} == {
            404
        }
        assert person.post(reverse("campaigns:view_as", args=[cast.teammate.seat.pk])).status_code == 404


def test_seeing_as_a_player_is_read_only_and_has_a_way_out(cast):
    cast.mj.post(reverse("campaigns:view_as", args=[cast.owner.seat.pk]))
    assert at("view_as_mj", cast) in cast.mj.read(at("home", cast))
    assert cast.mj.post(at("rename", cast), {"name": "Autre"}).status_code == 409
    cast.mj.post(at("view_as_mj", cast))
    cast.mj.post(at("rename", cast), {"name": "Autre"})
    assert stored(cast).name == "Autre"


def test_deleting_a_campaign_leaves_no_row_of_it(cast):
    character = make_character(cast, cast.owner)
    make_deck(cast, character)
    running_scenario(cast, character)
    cast.mj.post(cast.mj.post(at("house_rules", cast), {**asdict(DEFAULT), "upkeep": 3}).json()["undo"])
    assert Entry.objects.filter(undoes__isnull=False).exists()
    assert cast.mj.post(at("delete", cast), {"confirmation": "oui"}).status_code == 422
    assert cast.mj.post(at("delete", cast), {"confirmation": "les marches grises"}).json() == {"go": "/"}
    connection.check_constraints()
    shared = ("auth", "contenttypes", "sessions", "cards")
    models = [model for model in apps.get_models() if model._meta.app_label not in shared]
    left = {model.__name__: count for model in models if (count := model._base_manager.count())}
    assert left == {"User": 2, "Table": 1, "Seat": 1, "Invitation": 1, "Campaign": 1, "Farewell": 2}
    assert audit.differences() == []


def test_the_administrator_is_led_to_the_catalogue_until_there_is_one(cast):
    catalogue = reverse("cards:catalogue")
    User.objects.update(is_admin=False)
    assert catalogue not in cast.mj.read("/")
    User.objects.filter(pk=cast.mj.user.pk).update(is_admin=True)
    assert catalogue in cast.mj.read("/")
    Edition.objects.create(code="abc", name="Aube")
    assert catalogue not in cast.mj.read("/")
