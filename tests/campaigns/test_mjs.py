"""A second MJ, and a campaign handed over."""

import pytest
from django.urls import reverse

from campaigns.actions import found
from campaigns.models import Campaign
from cards.intake.access import scope_at
from cards.models import Card
from characters.actions import life
from characters.models import Writings
from rulebook.dice import Dice
from scenarios.play.actions import dice, gifts
from shops.models import BoxCard
from tables.accounts.actions import account
from tables.errors import Refusal
from tables.joining.actions import mjs, seats
from tables.journal import Actor, audit, history
from tables.journal.undo import undo
from tables.live import signals
from tables.models import Seat, SeatClaim
from tests.site.test_exports import exported, send
from tests.support.cards import make_card
from tests.support.cast import Person, make_user
from tests.support.characters import give, make_character
from tests.support.play import errors, fresh, refusal, told
from tests.support.walk import crawl
from tests.support.world import World


def at(name, row):
    return reverse(f"campaigns:{name}", args=[row.pk])


def reread(cast):
    for row in (cast.mj.seat, cast.owner.seat, cast.teammate.seat, cast.campaign):
        row.refresh_from_db()


def name_second(cast, person, **options):
    response = cast.mj.post(at("name_second", cast.campaign), {"seat": person.seat.pk}, **options)
    reread(cast)
    return response


def dismiss(cast, by, person):
    response = by.post(at("dismiss_second", person.seat))
    reread(cast)
    return response


def hand_over(cast, by, seat, **options):
    data = {"seat": seat.pk, "confirmation": cast.campaign.name}
    response = by.post(at("hand_over", cast.campaign), data, **options)
    reread(cast)
    return response


def with_password(person):
    person.user.set_password("sept lunes rousses")
    person.user.save()
    return person


def test_a_second_mj_reads_the_secrets_until_the_role_is_taken_back_and_keeps_their_character(cast):
    hero, friend = make_character(cast, cast.owner), make_character(cast, cast.teammate, "Brann")
    Writings.objects.filter(character=friend).update(mj_notes="Zqtraître")
    gifts.whisper(cast.mj.actor, recipients=[friend], text="Zqmurmure")
    sheet = reverse("characters:sheet", args=[friend.pk])

    def secrets():
        return "Zqtraître" in cast.owner.read(sheet), "Zqmurmure" in told(cast.owner)

    assert secrets() == (False, False)
    assert name_second(cast, cast.owner).json()["undo"] == ""
    assert secrets() == (True, True)
    assert "second MJ" in told(cast.teammate)
    assert cast.campaign.mj == cast.mj.user
    assert dismiss(cast, cast.mj, cast.owner).status_code == 200
    assert secrets() == (False, False)
    assert hero.name in cast.owner.read(at("home", cast.campaign))
    assert audit.differences() == []


def test_only_the_first_mj_names_hands_over_or_deletes(cast):
    assert cast.owner.post(at("name_second", cast.campaign), {"seat": cast.owner.seat.pk}).status_code == 404
    name_second(cast, cast.owner)
    data = {"seat": cast.teammate.seat.pk, "confirmation": cast.campaign.name}
    for name in ("name_second", "hand_over", "delete"):
        assert cast.owner.post(at(name, cast.campaign), data).status_code == 404
    assert "Supprimer la campagne" not in cast.owner.read(at("details", cast.campaign))
    name_second(cast, cast.teammate)
    for name in ("dismiss_second", "remove_player", "view_as"):
        for other in (cast.mj, cast.teammate):
            assert cast.owner.post(at(name, other.seat)).status_code == 404
    assert dismiss(cast, cast.owner, cast.owner).json() == {"go": at("home", cast.campaign)}
    assert not cast.owner.seat.is_mj


def test_only_someone_present_at_this_table_can_be_named(cast):
    assert "seat" in errors(name_second(cast, cast.outsider))
    Seat.objects.filter(pk=cast.owner.seat.pk).update(user=None)
    assert "reprendre sa place" in refusal(name_second(cast, cast.owner))
    seats.remove(cast.mj.actor, seat=cast.teammate.seat)
    with pytest.raises(Refusal, match="ne fait plus partie"):
        mjs.name_second(cast.mj.actor, seat=cast.teammate.seat)


def test_a_gesture_sent_again_acts_once(cast):
    with_password(cast.owner)
    assert [name_second(cast, cast.owner, key="a").status_code for _ in range(2)] == [200, 200]
    assert [hand_over(cast, cast.mj, cast.owner.seat, key="b").status_code for _ in range(2)] == [200, 200]
    assert (told(cast.teammate).count("second MJ"), told(cast.teammate).count("passe la main")) == (1, 1)


def test_a_request_for_the_players_seat_is_not_granted_the_mjs(cast):
    claim = SeatClaim.objects.create(seat=cast.owner.seat, user=make_user("Retour"), code=123, door="/")
    name_second(cast, cast.owner)
    assert "plus en attente" in refusal(cast.mj.post(at("grant", claim)))


def test_a_former_mj_neither_undoes_nor_redoes_nor_finishes_what_they_did_as_one(cast):
    hero = make_character(cast, cast.owner)
    name_second(cast, cast.owner)
    as_mj = Actor(Seat.objects.get(pk=cast.owner.seat.pk))
    gift = gifts.gold(as_mj, recipients=[hero], amount=5)
    undone = undo(as_mj, entry=gifts.gold(as_mj, recipients=[hero], amount=1000))
    dismiss(cast, cast.mj, cast.owner)
    for entry in (gift, undone):
        assert "Seul le MJ" in refusal(cast.owner.post(reverse("tables:undo", args=[entry.pk])))
    assert not any(item.undoable or item.redoable for item in history.recent(cast.owner.seat))
    with pytest.raises(Refusal, match="plus MJ"):
        gifts.gold(as_mj, recipients=[hero], amount=5)
    assert undo(cast.owner.actor, entry=life.change_life(cast.owner.actor, character=hero, delta=-1))
    assert undo(cast.mj.actor, entry=gift)
    assert fresh(hero).gold == 500


def test_every_stream_and_every_open_page_is_authorised_again(cast, monkeypatch):
    closed = []
    monkeypatch.setattr(signals, "cut_off", lambda *channel: closed.append(channel))
    banners = reverse("banners", args=[cast.campaign.pk])
    name_second(cast, cast.owner)
    assert "X-Farewell" in cast.owner.get(banners, {"mj": False})
    assert "mot de passe" in cast.owner.read(reverse("todo", args=[cast.campaign.pk]))
    dismiss(cast, cast.mj, cast.owner)
    assert "X-Farewell" in cast.owner.get(banners, {"mj": True})
    assert closed == [(cast.campaign.pk,)] * 2


def test_a_second_mj_uses_the_first_ones_cards_and_opens_neither_their_box_nor_their_other_campaigns(cast):
    ours, theirs = make_card("Notre", owner=cast.mj.user), make_card("Leur", owner=cast.owner.user)
    lot = BoxCard.objects.create(owner=cast.mj.user, printing=ours, quantity=1, place="Zqtiroir")
    elsewhere = found(mj=cast.mj.user, name="Zqailleurs")
    name_second(cast, cast.owner)
    for person in (cast.mj, cast.owner):
        assert list(scope_at(person.seat).printings().filter(pk__in=[ours.pk, theirs.pk])) == [ours]
    assert scope_at(cast.teammate.seat).owner_id == cast.mj.user.pk
    assert lot.place not in cast.owner.read(reverse("shops:box"))
    assert elsewhere.name not in cast.owner.read("/")
    for address in (at("settings", elsewhere), reverse("characters:link_cards", args=[cast.campaign.pk])):
        assert cast.owner.get(address).status_code == 404


def test_handing_over_swaps_the_roles_and_can_be_handed_back(cast):
    with_password(cast.mj), with_password(cast.owner)
    assert "mot de passe" in refusal(hand_over(cast, cast.mj, cast.teammate.seat))
    unconfirmed = cast.mj.post(at("hand_over", cast.campaign), {"seat": cast.owner.seat.pk})
    assert list(errors(unconfirmed)) == ["confirmation"]
    assert hand_over(cast, cast.mj, cast.owner.seat).status_code == 200
    assert (cast.campaign.mj, cast.owner.seat.is_first_mj, cast.mj.seat.is_second) == (
        cast.owner.user,
        True,
        True,
    )
    assert scope_at(cast.teammate.seat).owner_id == scope_at(cast.mj.seat).owner_id == cast.owner.user.pk
    assert "Ma boîte" in cast.owner.read("/")
    assert hand_over(cast, cast.mj, cast.mj.seat).status_code == 404
    assert hand_over(cast, cast.owner, cast.mj.seat).status_code == 200
    assert cast.campaign.mj == cast.mj.user


def test_a_campaign_goes_to_the_password_account_and_not_to_its_borrowed_phone(cast):
    phone = Person(make_user("Téléphone"))
    Seat.objects.filter(pk=cast.owner.seat.pk).update(user=phone.user, account=with_password(cast.owner).user)
    hand_over(cast, cast.mj, cast.owner.seat)
    assert cast.campaign.mj == cast.owner.seat.user == cast.owner.user
    assert "connecte-toi" in phone.get(at("home", cast.campaign)).content.decode()


def test_typed_cards_follow_a_campaign_and_outlive_the_mj_who_left_it(cast):
    hero = make_character(cast, cast.teammate)
    held, boxed, unused = (make_card(name, owner=cast.mj.user) for name in ("Tenue", "Rangée", "Inédite"))
    give(cast, hero, held), give(cast, hero, boxed)
    BoxCard.objects.create(owner=cast.mj.user, printing=boxed, quantity=1)
    hand_over(cast, cast.mj, with_password(cast.owner).seat)
    for person, names in ((cast.owner, {"Tenue", "Rangée"}), (cast.mj, {"Rangée", "Inédite"})):
        assert set(Card.objects.filter(owner=person.user).values_list("name", flat=True)) == names
    dismiss(cast, cast.owner, cast.mj)
    seats.remove(cast.owner.actor, seat=cast.mj.seat)

    def opens(person, printing):
        return person.get(reverse("cards:detail", args=[printing.pk])).status_code == 200

    assert [opens(cast.teammate, one) for one in (held, boxed, unused)] == [True, True, False]
    account.delete(cast.mj.user)
    assert Campaign.objects.filter(pk=cast.campaign.pk).exists()
    assert (opens(cast.owner, boxed), opens(cast.outsider, boxed)) == (True, False)


def test_a_second_mjs_account_leaves_the_campaign_standing_and_a_players_seat_to_claim(cast):
    name_second(cast, cast.owner)
    assert "tout y sera effacé" not in cast.owner.read(reverse("tables:account"))
    account.delete(cast.owner.user)
    reread(cast)
    assert (cast.owner.seat.is_mj, cast.owner.seat.user) == (False, None)


def test_a_second_mj_is_told_that_the_campaign_was_deleted(cast):
    name_second(cast, with_password(cast.owner))
    cast.mj.post(at("delete", cast.campaign), {"confirmation": cast.campaign.name})
    assert "supprimée" in cast.owner.get(at("home", cast.campaign)).content.decode()


@pytest.mark.parametrize("handed", [False, True])
def test_an_import_seats_the_importer_as_first_mj_and_frees_the_seconds_seat(cast, handed):
    name_second(cast, with_password(cast.owner))
    if handed:
        hand_over(cast, cast.mj, cast.owner.seat)
    assert send(cast.outsider, exported(cast.owner, cast.campaign)).status_code == 200
    copy = cast.outsider.user.campaigns.get(name=cast.campaign.name)
    [lead] = copy.table.seats.filter(is_mj=True)
    assert (lead.name, lead.user, lead.is_first_mj) == ("Joueuse" if handed else "Meneuse", copy.mj, True)
    assert copy.table.seats.filter(user=None, is_second=False).count() == 2


@pytest.mark.slow
def test_every_page_opens_for_a_second_mj_who_has_a_character_and_none_shows_the_first_ones_own(cast):
    world = World(cast)
    found(mj=cast.mj.user, name=world.secret("elsewhere", set()))
    BoxCard.objects.create(
        owner=cast.mj.user, printing=make_card("Inédite"), quantity=1, place=world.secret("drawer", set())
    )
    name_second(cast, cast.owner)
    seen = set().union(*(world.markers_in(text) for _, _, text, _ in crawl(world, cast.owner)))
    unseen = {one[2:-2] for one in world.readers.keys() - seen}
    assert unseen - {"box"} == {"elsewhere", "drawer", "job", "photo"}


def test_a_secret_roll_stays_with_the_role(cast):
    name_second(cast, cast.owner)
    cast.owner.seat.refresh_from_db()
    dice.roll(cast.owner.actor, name="MJ", dice=Dice(1, 6), reason="une embuscade", secret=True)
    journal = reverse("campaigns:journal", args=[cast.campaign.pk])
    assert "une embuscade" in cast.owner.read(journal)
    dismiss(cast, cast.mj, cast.owner)
    assert "une embuscade" not in cast.owner.read(journal)
