"""Walks every route as every kind of person. A new route is walked without being listed here."""

import copy
import functools
import itertools
import re
from collections import Counter
from urllib.parse import urljoin

import pytest
from django.db import transaction
from django.urls import resolve, reverse

from tables.journal import audit
from tables.live.stream import HEADER
from tests.support import exports
from tests.support.cast import Cast
from tests.support.walk import BY_INVITATION, addresses, crawl, received, shape
from tests.support.world import UUID, World

OUTSIDE = ["outsider", "removed", "anonymous"]
BAD_INPUT = ["", "x" * 60_000, "-7", "9" * 30, "abc", "a\0b", "<i>é'\"{{7*7}}", "1e9"]

pytestmark = pytest.mark.django_db


def slow(*roles):
    return [pytest.param(role, marks=pytest.mark.slow) for role in roles]


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    """Built once. Each test runs in a savepoint of this transaction, and so leaves it as it was."""
    with django_db_blocker.unblock(), transaction.atomic():
        world = World(Cast())
        for role in ("mj", "owner", "teammate", *OUTSIDE):
            assert getattr(world.cast, role).client, "signed in outside the tests' savepoints"
        yield world
        transaction.set_rollback(True)


@functools.cache
def visit(world, person):
    """All that this person can open, fetched once for every test."""
    return [(url, text, page.forms) for url, _, text, page in crawl(world, person)]


@pytest.mark.parametrize("role", ["mj", "owner", "teammate"])
def test_each_person_at_the_table_receives_their_secrets_and_no_others(world, role):
    allowed = {marker for marker, readers in world.readers.items() if role in readers}
    seen, leaks = set(), []
    for url, text, _ in visit(world, getattr(world.cast, role)):
        found = world.markers_in(text.replace(url, ""))
        seen |= found
        leaks += [(marker, resolve(shape(url)[0]).view_name) for marker in found - allowed]
    assert leaks == []
    assert seen == allowed


@pytest.mark.parametrize("role", ["removed", *slow("outsider", "anonymous")])
def test_someone_outside_the_campaign_reads_nothing_and_changes_nothing(world, role):
    person, before = getattr(world.cast, role), exports.dump(world.campaign)
    opened = []
    for name, parameters, url in addresses(world):
        if BY_INVITATION in parameters:
            continue
        responses = [person.get(url), *([person.post(url, force=True)] if parameters else [])]
        for response in responses:
            assert not world.markers_in(
                received(response).replace(url, "").replace(url.replace("/", "%2F"), "")
            ), name
            to_sign_in = response.status_code == 302 and response.url.startswith(reverse("tables:sign_in"))
            if parameters and (
                HEADER in response or not (to_sign_in or response.status_code in (401, 404, 405))
            ):
                opened.append((name, response.status_code))
    assert opened == []
    assert exports.dump(world.campaign) == before


@pytest.mark.parametrize("role", ["teammate", *slow("mj", "owner")])
def test_searching_for_each_secret_finds_no_other_than_ones_own(world, role):
    person, allowed = (
        getattr(world.cast, role),
        {key for key, readers in world.readers.items() if role in readers},
    )
    seen = set()
    for marker in (marker for marker in world.readers if marker.startswith(world.prefix)):
        for route, text in (
            ("search", marker[:-1]),
            ("search", marker[:-1] + "x"),
            ("link_names", marker[:-1]),
        ):
            seen |= world.markers_in(
                received(person.get(reverse(route, args=[world.campaign.pk]), {"q": text}))
            )
    assert seen <= allowed
    assert len(seen) > 8


@pytest.mark.parametrize("role", ["mj", "owner"])
def test_every_page_of_a_campaign_belongs_to_one_entry(world, role):
    lit = {
        resolve(shape(url)[0]).view_name: nav[0].count("aria-current")
        for url, text, _ in visit(world, getattr(world.cast, role))
        if (nav := re.search('<nav[^>]* aria-label="Campagne">.*?</nav>', text, re.S)) and "<main" in text
    }
    assert len(lit) > 40
    # The search spans every entry.
    assert {name: count for name, count in lit.items() if count != 1} == {"search": 0}


@pytest.mark.parametrize("role", ["mj", "owner"])
def test_no_page_gives_one_id_to_two_elements(world, role):
    ids = [
        (resolve(shape(url)[0]).view_name, Counter(re.findall(r'<\w[^<>]*\sid="([^"]+)"', text)))
        for url, text, _ in visit(world, getattr(world.cast, role))
    ]
    assert sum(bool(found) for _, found in ids) > 40
    assert {(name, twin) for name, found in ids for twin, count in found.items() if count > 1} == set()


def test_the_tv_shows_only_what_the_whole_party_may_see(world):
    found = world.markers_in(world.cast.mj.read(reverse("play:tv", args=[world.campaign.pk])))
    assert found and all("teammate" in world.readers[marker] for marker in found)


def forms_of(world, person):
    """One form for each route and set of fields."""
    forms = {}
    for url, _, found in visit(world, person):
        for form in found:
            form.action = urljoin(url, form.action)
            if form.method != "dialog":
                names = frozenset(UUID.sub("", name) for name in form.fields)
                forms.setdefault((resolve(shape(form.action)[0]).view_name, form.method, names), form)
    # These two end the session or start a process; their own tests cover them.
    return [
        (key[0], form)
        for key, form in forms.items()
        if key[0] not in ("tables:sign_out", "make_backup", "demo")
    ]


def attempt(person, form, fields, inspect=lambda response: None):
    """Send a form, then forget whatever it did."""
    cookies = copy.deepcopy(person.client.cookies)
    with transaction.atomic():
        if form.method == "post":
            response = person.post(form.action, fields, force=True)
        else:
            response = person.get(shape(form.action)[0], fields)
        result = inspect(response)
        transaction.set_rollback(True)
    person.client.cookies = cookies
    assert response.status_code != 401, "signed out: nothing is being tried"
    return response, result


@pytest.mark.slow
@pytest.mark.parametrize("role", ["mj", "owner"])
def test_no_input_in_any_form_gives_a_server_error(world, role, monkeypatch):
    person = getattr(world.cast, role)
    forms = forms_of(world, person)
    monkeypatch.setattr(person.client, "raise_request_exception", False)
    crashes = []
    for name, form in forms:
        kinds = {UUID.sub("", field): field for field in form.fields}.values()
        spoiled = [
            {field: bad} for field, bad in zip([*kinds, *kinds], itertools.cycle(BAD_INPUT[1:]), strict=False)
        ]
        changes = [{}, *spoiled, *(dict.fromkeys(form.fields, bad) for bad in BAD_INPUT)]
        for change in {repr(change): change for change in changes}.values():
            response, _ = attempt(person, form, {**form.fields, **change})
            if response.status_code >= 500:
                crashes.append(
                    (name, repr(change)[:80], repr(response.exc_info and response.exc_info[1])[:120])
                )
    assert len(forms) > 30
    assert crashes == []


def test_a_teammate_cannot_send_the_forms_of_the_mj_or_the_owner(world):
    cast = world.cast
    own = {name for name, _ in forms_of(world, cast.teammate)}
    private = {marker for marker, readers in world.readers.items() if "teammate" not in readers}
    accepted = []
    for name, form in forms_of(world, cast.mj) + forms_of(world, cast.owner):
        response, _ = attempt(cast.teammate, form, form.fields)
        assert not private & world.markers_in(received(response)), name
        if (
            response.status_code == 200
            and form.method == "post"
            and (name not in own or str(world.hero.pk) in form.action)
        ):
            accepted.append(name)
    assert accepted == []


def test_an_id_from_another_campaign_inside_a_form_reaches_nothing(world):
    other = World(Cast(), prefix="Xw")
    theirs, ours = exports.dump(other.campaign), exports.dump(world.campaign)["rows"]
    swaps = {
        row["id"]: theirs["rows"][label][0]["id"] for label in ours for row in ours[label] if "id" in row
    }

    def swapped(text):
        return UUID.sub(lambda found: swaps.get(found[0], found[0]), text)

    def untouched(response):
        mine = str(exports.dump(world.campaign)) if response.status_code == 200 else ""
        return not any(foreign in mine for foreign in set(swaps.values())) and (
            not mine or exports.dump(other.campaign) == theirs
        )

    tried, reached = 0, []
    for name, form in forms_of(world, world.cast.mj):
        fields = {swapped(field): swapped(value) for field, value in form.fields.items()}
        if fields != form.fields:
            tried += 1
            response, safe = attempt(world.cast.mj, form, fields, untouched)
            if not safe or other.markers_in(received(response)):
                reached.append(name)
    assert tried > 15
    assert reached == []
    assert audit.differences() == []
