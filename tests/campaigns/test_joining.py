import pytest
from django.urls import reverse
from django.utils import timezone

from tables import ownership
from tables.audience import EVERYONE
from tables.joining.actions import seats
from tables.journal import audit, history
from tables.journal.acting import perform
from tables.models import Entry, Invitation, Seat, SeatClaim, User
from tests.support.cast import Person


def at(route, row):
    return reverse(f"campaigns:{route}", args=[row.pk])


def link(cast):
    return reverse("campaigns:join", args=[Invitation.objects.get(table=cast.campaign.table).token])


def inside(person, campaign):
    return person.get(at("journal", campaign)).status_code == 200


def ask(cast, seat, person=None):
    person = person or Person(None)
    page = person.post(link(cast), {"seat": seat.pk}).json()["go"]
    return person, SeatClaim.objects.get(pk=page.split("/")[2])


def test_a_name_is_enough_and_looking_costs_nothing(cast):
    users = User.objects.count()
    assert "Les Marches grises" in cast.anonymous.read(link(cast))
    assert User.objects.count() == users
    assert cast.anonymous.post(link(cast), {"name": " Léa "}).json() == {"go": at("home", cast.campaign)}
    assert "Léa rejoint la table." in cast.anonymous.read(at("journal", cast.campaign))
    assert cast.anonymous.get(link(cast)).url == at("home", cast.campaign)


def test_a_join_sent_again_after_a_lost_answer_finds_the_same_seat(cast):
    first, second = Person(None), Person(None)
    for person in (first, second):
        person.client.cookies["csrftoken"] = "a" * 32
        person.post(link(cast), {"name": "Léa"}, key="same")
    assert inside(second, cast.campaign)
    assert Seat.objects.filter(name="Léa").count() == 1


@pytest.mark.parametrize("name", ["JOUEUSE", "méneuse", "", "!!!", "x" * 61])
def test_a_taken_or_empty_name_is_refused_and_leaves_no_guest(cast, name):
    users = User.objects.count()
    assert list(cast.anonymous.post(link(cast), {"name": name}).json()["errors"]) == ["name"]
    assert User.objects.count() == users


def test_an_mj_plays_elsewhere(cast):
    cast.outsider.post(link(cast), {"name": "Voisin"})
    home = cast.outsider.read("/")
    assert home.index("Je joue") < home.index("Marches") < home.index("Je mène") < home.index("autre table")
    assert cast.outsider.get(at("settings", cast.campaign)).status_code == 404


def test_a_revoked_or_renewed_link_is_dead_with_its_requests(cast):
    old = link(cast)
    _, claim = ask(cast, cast.owner.seat)
    cast.mj.post(at("revoke_link", cast.campaign))
    assert "Créer un lien" in cast.mj.read(at("settings", cast.campaign))
    assert cast.mj.post(at("grant", claim)).status_code == 409
    cast.mj.post(at("renew_link", cast.campaign))
    assert cast.anonymous.post(old, {"name": "Léa"}).status_code == 404
    assert cast.anonymous.post(link(cast), {"name": "Léa"}).status_code == 200
    assert inside(cast.owner, cast.campaign)


def test_dead_links_are_throttled_and_the_good_one_still_opens(cast):
    answers = [cast.anonymous.get(f"/rejoindre/faux{n}/").status_code for n in range(21)]
    assert answers == [404] * 20 + [429]
    assert cast.anonymous.post(link(cast), {"name": "Léa"}).status_code == 200


def test_a_removed_player_stays_out_until_brought_back(cast):
    cast.mj.post(at("remove_player", cast.owner.seat))
    assert not inside(cast.owner, cast.campaign)
    assert "Marches" not in cast.owner.read("/")
    assert "plus partie" in cast.owner.read(link(cast))
    assert cast.owner.post(link(cast), {"name": "Autre"}).status_code == 409
    cast.anonymous.post(link(cast), {"name": "Joueuse"})
    assert "Joueuse 2 revient" in cast.mj.post(at("bring_back", cast.owner.seat)).json()["toast"]
    assert inside(cast.owner, cast.campaign)


def test_a_recovered_seat_changes_hands_and_opens_nothing_else(cast):
    seats.sit(cast.other_campaign.pk, user=cast.owner.user, name="Joueuse")
    asker, claim = ask(cast, cast.owner.seat)
    rival, other = ask(cast, cast.owner.seat)
    assert claim.code != other.code
    assert not inside(asker, cast.campaign)
    banners = reverse("banners", args=[cast.campaign.pk])
    assert at("grant", claim) in cast.mj.read(banners)
    assert at("grant", claim) not in cast.teammate.read(banners)
    for person in (asker, cast.teammate, cast.outsider):
        assert person.post(at("grant", claim)).status_code == 404
    assert rival.get(reverse("tables:claim", args=[claim.pk])).status_code == 404

    cast.mj.post(at("grant", claim))
    assert (inside(asker, cast.campaign), inside(asker, cast.other_campaign)) == (True, False)
    assert (inside(cast.owner, cast.campaign), inside(cast.owner, cast.other_campaign)) == (False, True)
    assert "Demande refusée" in rival.read(reverse("tables:claim", args=[other.pk]))
    assert cast.mj.post(at("grant", other)).status_code == 409
    assert audit.differences() == []


def test_someone_removed_from_a_seat_taken_by_mistake_claims_an_unclaimed_one(cast):
    free = Seat.objects.create(table=cast.campaign.table, name="Léa")
    assert cast.owner.post(link(cast), {"seat": free.pk}).status_code == 409
    cast.mj.post(at("remove_player", cast.owner.seat))
    cast.mj.post(at("grant", ask(cast, free, cast.owner)[1]))
    assert cast.owner.user.seats.get() == free


def test_only_this_tables_seated_players_can_be_claimed(cast):
    cast.mj.post(at("remove_player", cast.owner.seat))
    foreign = Seat.objects.create(table=cast.other_campaign.table, name="Léa")
    for seat in (cast.mj.seat, cast.owner.seat, foreign):
        assert cast.anonymous.post(link(cast), {"seat": seat.pk}).status_code == 409
    assert cast.anonymous.post(link(cast), {"seat": "x"}).status_code == 422
    assert cast.mj.post(at("remove_player", cast.mj.seat)).status_code == 404


def test_a_refused_or_stale_request_cannot_be_granted(cast):
    _, refused = ask(cast, cast.owner.seat)
    cast.mj.post(at("refuse", refused))
    assert cast.mj.post(at("grant", refused)).status_code == 409
    asker, stale = ask(cast, cast.owner.seat)
    SeatClaim.objects.update(created_at=timezone.now() - SeatClaim.PATIENCE)
    assert cast.mj.post(at("grant", stale)).status_code == 409
    assert "Demande expirée" in asker.read(reverse("tables:claim", args=[stale.pk]))


def test_comings_and_goings_offer_no_undo_but_a_roll_does(cast):
    cast.anonymous.post(link(cast), {"name": "Léa"})
    assert cast.mj.post(at("remove_player", cast.owner.seat)).json()["undo"] == ""
    cast.mj.post(at("bring_back", cast.owner.seat))
    cast.mj.post(at("grant", ask(cast, cast.owner.seat)[1]))
    for entry in Entry.objects.all():
        assert cast.mj.post(reverse("tables:undo", args=[entry.pk])).status_code == 409
    perform(cast.mj.actor, "test.roll", lambda rec: rec.say("12", to=EVERYONE), final=True)
    assert [item.undoable for item in history.recent(cast.mj.seat)] == [True, False, False, False, False]


@pytest.mark.parametrize(
    ("host", "addresses", "query", "origin"),
    [
        ("localhost:8000", ["192.168.1.5", "10.0.0.2"], {}, "192.168.1.5:8000"),
        ("[::1]:8000", ["192.168.1.5", "10.0.0.2"], {"adresse": "http://10.0.0.2:8000"}, "10.0.0.2:8000"),
        ("127.0.0.1", ["192.168.1.5"], {"adresse": "http://ailleurs.test"}, "192.168.1.5"),
        ("club.test", ["192.168.1.5"], {}, "club.test"),
        ("localhost:8000", [], {}, "localhost:8000"),
    ],
)
def test_the_link_names_an_address_that_phones_reach(cast, monkeypatch, host, addresses, query, origin):
    monkeypatch.setattr("tables.network.local_addresses", lambda: addresses)
    page = cast.mj.get(at("settings", cast.campaign), query, headers={"Host": host}).text
    assert f'value="http://{origin}{link(cast)}"' in page
    assert ("aucun réseau" in page) == (not addresses)


def test_a_server_on_loopback_says_that_phones_cannot_reach_it(cast, monkeypatch, settings):
    monkeypatch.setattr("tables.network.local_addresses", lambda: ["192.168.1.5"])
    settings.LOOPBACK_ONLY = True
    page = cast.mj.get(at("settings", cast.campaign), headers={"Host": "127.0.0.1:8000"}).text
    assert "ne répond qu’à cet ordinateur" in page
    assert "192.168.1.5" not in page


def test_an_export_carries_neither_the_link_nor_the_requests():
    assert Seat in ownership.paths()
    assert not {Invitation, SeatClaim} & set(ownership.paths())
