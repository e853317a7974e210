import io
import re
import time
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign
from cards.models import Card
from tables.accounts import sessions
from tables.accounts.actions import account
from tables.accounts.setup import setup_path
from tables.journal import audit
from tables.models import AccountLink, Seat, Throttle, User
from tests.support.cards import make_card
from tests.support.cast import Person, make_user
from tests.support.characters import give, make_character

PASSWORD = "sept lieues de brume"
NEW = {"name": "Maud", "username": "Maud", "password": PASSWORD, "confirmation": PASSWORD}

pytestmark = pytest.mark.django_db


def with_password(user, username="maud"):
    account.set_credentials(user, username=username, password=PASSWORD)
    return user


def sign_in(username="maud", password=PASSWORD, **extra):
    return Client().post("/connexion/", {"username": username, "password": password, **extra})


def signed_in(person):
    return person.get(reverse("tables:account")).status_code == 200


@pytest.fixture
def admin():
    return Person(make_user("Maud", is_admin=True, is_mj=True))


def invitation(admin):
    admin.post(reverse("tables:invite"), {"note": "Léo"})
    return AccountLink.objects.get(note="Léo").path


def test_the_setup_link_survives_previews_and_other_accounts_then_serves_once(cast):
    path = setup_path()
    assert "Première ouverture" in cast.anonymous.read(path)
    assert setup_path() == path
    assert cast.mj.post(path, NEW).json() == {"go": "/"}
    assert User.objects.get(is_admin=True).username == "maud"
    assert User.objects.get(is_admin=True) != cast.mj.user
    assert "Inviter un MJ" in cast.mj.read(reverse("tables:administration"))
    assert setup_path() is None
    assert cast.anonymous.post(path, {**NEW, "username": "autre"}).status_code == 404


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", " \u200b "),
        ("name", "x" * 61),
        ("username", "deux mots"),
        ("username", "PRIS"),
        ("password", "court"),
        ("password", "password1"),
        ("confirmation", "autre chose"),
    ],
)
def test_a_refused_form_names_its_field_and_keeps_the_link(field, value):
    with_password(make_user("Autre"), "pris")
    path = setup_path()
    assert list(Person(None).post(path, {**NEW, field: value}).json()["errors"]) == [field]
    assert setup_path() == path


def test_an_invited_player_becomes_an_mj_and_keeps_their_seat(admin, cast):
    path = invitation(admin)
    assert "déjà MJ" in admin.read(path)
    cast.owner.post(path, NEW)
    user = Seat.objects.get(pk=cast.owner.seat.pk).user
    assert (user.is_mj, user.is_admin, user.check_password(PASSWORD)) == (True, False, True)
    assert cast.anonymous.get(path).status_code == 404


def test_an_account_with_a_password_keeps_it_when_invited(admin):
    person = Person(with_password(make_user("Léo"), "leo"))
    person.post(invitation(admin), NEW)
    assert User.objects.get(username="leo").is_mj


def test_invitations_expire_are_revoked_and_are_the_administrators(admin, cast):
    path = invitation(admin)
    revoke = reverse("tables:revoke", args=[AccountLink.objects.get().pk])
    assert cast.mj.get(reverse("tables:administration")).status_code == 404
    assert cast.mj.post(reverse("tables:invite"), {"note": "x"}).status_code == 404
    assert cast.mj.post(revoke).status_code == 404
    assert path in admin.read(reverse("tables:administration"))
    admin.post(revoke)
    assert cast.anonymous.get(path).status_code == 404
    path = invitation(admin)
    AccountLink.objects.update(expires_at=timezone.now())
    assert cast.anonymous.get(path).status_code == 404


def test_sign_in_works_as_a_plain_form():
    with_password(make_user("Maud"))
    client = Client(enforce_csrf_checks=True)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get("/connexion/").text)[1]
    data = {"username": " Maud ", "password": "faux", "csrfmiddlewaretoken": token, "next": "/compte/"}
    refused = client.post("/connexion/", data)
    assert "incorrect" in refused.text
    assert 'value=" Maud "' in refused.text
    assert "Changer de nom" in client.post("/connexion/", {**data, "password": PASSWORD}, follow=True).text


@pytest.mark.parametrize("target", ["https://ailleurs.test/", "//ailleurs.test", "/a\nb", ""])
def test_sign_in_stays_on_the_site(target):
    with_password(make_user("Maud"))
    assert sign_in(next=target).url == "/"


def test_wrong_passwords_stop_one_account_for_a_while_and_not_its_neighbours():
    with_password(make_user("Maud"))
    with_password(make_user("Léo"), "leo")
    assert [sign_in(password="faux").status_code for _ in range(9)] == [422] * 8 + [429]
    assert sign_in().status_code == 429
    assert {sign_in("leo").status_code for _ in range(10)} == {302}
    Throttle.objects.update(until=timezone.now())
    assert sign_in().status_code == 302


def test_reset_password_ends_the_wait_and_the_old_sessions():
    person = Person(with_password(make_user("Maud", is_mj=True)))
    assert signed_in(person)
    for _ in range(8):
        sign_in(password="faux")
    call_command("reset_password", "Maud", stdout=(out := io.StringIO()))
    assert sign_in(password=out.getvalue().splitlines()[0].split()[-1]).status_code == 302
    assert not signed_in(person)
    with pytest.raises(CommandError, match="maud"):
        call_command("reset_password", "inconnue")


def test_a_session_slides_once_a_day(cast):
    session = cast.owner.client.session
    session[sessions.RENEWED] = time.time() - 30 * 24 * 3600
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    assert "sessionid" in cast.owner.get("/").cookies
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=399)
    assert "sessionid" not in cast.owner.get("/").cookies


def test_a_guest_is_warned_before_signing_out_until_they_add_a_password(cast):
    out = reverse("tables:sign_out")
    assert "pas de mot de passe" in cast.owner.read(out)
    cast.owner.post(reverse("tables:credentials"), NEW)
    assert "<b>maud</b>" in cast.owner.read(out)
    cast.owner.post(out)
    assert not signed_in(cast.owner)
    assert sign_in().status_code == 302


def test_changing_credentials_takes_the_current_password():
    person = Person(with_password(make_user("Maud")))
    url = reverse("tables:credentials")
    assert "current" in person.post(url, {"username": "neuve", "current": "faux"}).json()["errors"]
    person.post(url, {"username": "neuve", "current": PASSWORD})
    assert sign_in("neuve").status_code == 302


def test_a_seat_follows_a_new_name_unless_it_is_taken(cast):
    for name in ("Léa", "compagnon"):
        cast.owner.post(reverse("tables:rename"), {"name": name})
        seat = Seat.objects.get(pk=cast.owner.seat.pk)
        assert (seat.user.name, seat.name) == (name, "Léa")


def test_deleting_a_players_account_leaves_their_seat_unclaimed(cast):
    character = make_character(cast, cast.owner)
    url = reverse("tables:delete_account")
    assert cast.owner.post(url, {"confirmation": "oui"}).status_code == 422
    cast.owner.post(url, {"confirmation": "joueuse"})
    assert not User.objects.filter(name="Joueuse").exists()
    character.refresh_from_db()
    assert character.seat.user is None


def test_deleting_an_mjs_account_takes_their_campaigns_and_typed_cards(cast):
    with_password(cast.mj.user)
    printing = make_card("Lanterne sourde", "{2}", "Artifact")
    Card.objects.filter(pk=printing.card_id).update(typed_in=True, owner=cast.mj.user)
    give(cast, make_character(cast, cast.owner), printing)
    url = reverse("tables:delete_account")
    assert cast.mj.post(url, {"confirmation": "Meneuse", "current": "faux"}).status_code == 422
    cast.mj.post(url, {"confirmation": "Meneuse", "current": PASSWORD})
    assert list(Campaign.objects.all()) == [cast.other_campaign]
    assert list(User.objects.all()) == [cast.outsider.user]
    assert not Card.objects.filter(pk=printing.card_id).exists()
    assert audit.differences() == []


def test_the_top_bar_marks_the_current_section(cast):
    def current(route):
        return re.findall(r'<a href="([^"]+)" aria-current="true"', cast.mj.read(reverse(route)))

    assert current("tables:account") == [reverse("tables:account")]
    assert current("cards:typed") == [reverse("cards:browse")]
    assert current("home") == []
