"""Whoever loses a seat, or takes one back, is told what happened."""

import pytest
from django.urls import reverse

from tables.accounts.actions import account
from tables.joining.actions import seats
from tables.models import SeatClaim, User
from tests.support.cast import Person, make_user
from tests.support.characters import make_character
from tests.support.voleur import Party
from voleur import access
from voleur.models import Game


def home(cast):
    return reverse("play:table", args=[cast.campaign.pk])


def take_back(cast, person, **answer):
    asker = Person(make_user("Téléphone"))
    claim = seats.ask(person.seat, user=asker.user, door="/")
    assert cast.mj.post(reverse("campaigns:grant", args=[claim.pk]), answer).status_code == 200
    return asker


@pytest.mark.parametrize(("answer", "status"), [({}, 200), ({"replaced": "on"}, 404)])
def test_a_password_account_keeps_a_seat_taken_back_by_qr_code(cast, answer, status):
    account.set_credentials(cast.owner.user, username="joueuse", password="un bon mot de passe")
    phone = take_back(cast, cast.owner, **answer)
    assert (phone.get(home(cast)).status_code, cast.owner.get(home(cast)).status_code) == (200, status)
    assert (cast.campaign.name in cast.owner.read("/")) == (status == 200)


@pytest.mark.parametrize(
    ("fate", "words"),
    [
        ("removed", "retiré ta place"),
        ("replaced", "autre appareil"),
        ("deleted", "a été supprimée"),
        ("dismissed", "supprimé ton compte"),
    ],
)
def test_the_page_says_why(cast, fate, words):
    sheet = reverse("characters:sheet", args=[make_character(cast, cast.owner).pk])
    cast.owner.read(sheet)
    {
        "removed": lambda: seats.remove(cast.mj.actor, seat=cast.owner.seat),
        "replaced": lambda: take_back(cast, cast.owner),
        "deleted": lambda: seats.delete_table(cast.campaign.pk),
        "dismissed": lambda: account.dismiss(User.objects.get(pk=cast.owner.user.pk)),
    }[fate]()
    for page in (home(cast), sheet):
        response = cast.owner.get(page)
        assert (response.status_code, words in response.text) == (404, True)
    assert "X-Farewell" not in cast.outsider.get(sheet)


def test_the_mj_is_told_that_the_asker_was_removed_and_a_request_lapses(cast):
    banners = reverse("banners", args=[cast.campaign.pk])
    seats.remove(cast.mj.actor, seat=cast.teammate.seat)
    seats.ask(cast.owner.seat, user=cast.teammate.user, door="/")
    page = cast.mj.read(banners)
    assert "Compagnon, que tu as retiré" in page and 'data-lapses="180' in page and "Accepter" not in page
    seats.bring_back(cast.mj.actor, seat=cast.teammate.seat)
    assert not SeatClaim.objects.waiting().exists()


def test_the_administrator_removes_an_account_but_not_their_own(cast):
    admin = Person(make_user("Gardienne", is_admin=True))
    address = reverse("tables:dismiss", args=[cast.outsider.user.pk])
    assert cast.mj.post(address, {"confirmation": "Voisin"}).status_code == 404
    assert "efface pour de bon" in admin.read(address)
    assert admin.post(address, {"confirmation": "non"}).status_code == 422
    assert admin.post(address, {"confirmation": "voisin"}).status_code == 200
    assert not User.objects.filter(name="Voisin").exists()
    assert admin.get(reverse("tables:dismiss", args=[admin.user.pk])).status_code == 404


def test_a_voleur_game_outlives_its_hosts_account(db):
    party = Party().start([1, 2, 3, 0, 4])
    account.delete(party.host.user)
    assert Game.objects.get().host.name == "Bob"
    assert "devient l’hôte" in " ".join(party.game.table.entries.values_list("lines__text", flat=True))
    assert party.people[1].post(party.url("report"), {"death": ["0:"]}).status_code == 200


def test_only_a_living_player_hands_the_hosts_seat_over(db):
    party = Party().start([1, 2, 3, 0, 4])
    spectator = seats.sit(party.game.pk, user=make_user("Curieux"), name="Curieux")
    party.kill({2: 1})
    game = Game.objects.get()
    askers = (spectator, party.players[2].seat, party.players[1].seat)
    assert [access.may_grant(game, seat, game.host) for seat in askers] == [False, False, True]
