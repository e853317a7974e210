import gzip
import json

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from arpenteur_site.demo.actions.build import build
from campaigns import actions
from campaigns.models import Campaign
from characters.actions import effects
from characters.models import Character, Copy, Writings
from scenarios.play.actions import gifts
from scenarios.play.models import Whisper
from tables import ownership
from tables.joining.actions import seats
from tables.journal import Actor, audit
from tables.journal.undo import undo
from tables.models import Invitation, Table
from tests.support import exports
from tests.support.cards import make_card, reprint
from tests.support.characters import arrange, give, make_character
from tests.support.world import UUID, World


def exported(person, campaign):
    return person.get(reverse("export_campaign", args=[campaign.pk])).content


def send(person, data):
    return person.post(reverse("import_campaign"), {"file": SimpleUploadedFile("campagne.json.gz", data)})


def without_ids(campaign):
    """Each model's rows, ids masked, in an order that does not depend on them."""
    body = exports.dump(campaign)
    for seat in body["rows"]["tables.seat"]:
        del seat["user"]
    masked = {
        label: sorted(UUID.sub("id", json.dumps(row)) for row in found)
        for label, found in body["rows"].items()
    }
    return masked, sorted(UUID.sub("id", json.dumps(card)) for card in body["cards"])


@pytest.mark.parametrize("who", ["mj", "outsider"])
def test_the_demo_is_imported_whole_beside_its_original_or_without_its_cards(cast, who):
    original = build(cast.mj.user)
    before = without_ids(original)
    importer = getattr(cast, who)
    assert send(importer, exported(cast.mj, original)).status_code == 200
    copy = importer.user.campaigns.get(name=f"{original.name} (copie)" if who == "mj" else original.name)
    actions.rename(copy, name=original.name)
    assert without_ids(copy) == before == without_ids(original)
    assert [seat.user for seat in copy.table.seats.exclude(user=None)] == [importer.user]
    assert audit.differences() == []
    assert "Ysolde" in importer.read(reverse("play:screen", args=[copy.pk]))


def test_a_campaign_in_the_middle_of_a_fight_is_imported_whole(cast):
    original = World(cast).campaign
    assert send(cast.outsider, exported(cast.mj, original)).status_code == 200
    assert without_ids(cast.outsider.user.campaigns.get(name=original.name)) == without_ids(original)
    assert audit.differences() == []


def test_an_undo_in_the_copy_leaves_the_original_alone(cast):
    hero = make_character(cast, cast.owner)
    arrange(cast, lambda rec: effects.change_gold(rec, hero, 100))
    send(cast.mj, exported(cast.mj, cast.campaign))
    table = Character.objects.exclude(pk=hero.pk).get().campaign.table
    undo(Actor(table.seats.get(is_mj=True)), entry=table.entries.latest("number"))
    assert dict(Character.objects.values_list("campaign", "gold")) == {cast.campaign.pk: 600, table.pk: 500}


def test_every_model_is_exported_or_known_to_belong_to_the_installation():
    left = {model._meta.label_lower for model in apps.get_models() if model not in ownership.paths()}
    ours = {
        label for label in left if label.split(".")[0] not in ("auth", "contenttypes", "sessions", "cards")
    }
    assert ours - ownership.PRIVATE == {
        "tables.user",
        "tables.accountlink",
        "tables.throttle",
        "tables.farewell",
        "tables.job",
        "tables.jobpart",
        "shops.boxcard",
    }


@pytest.mark.parametrize(
    "spoil",
    [
        lambda found, hero: found.pop("campaigns.campaign"),
        lambda found, hero: found.update({"tables.user": [{"is_admin": True}]}),
        lambda found, hero: found["tables.seat"].clear(),
        lambda found, hero: found["characters.character"][0].update(gold=-1),
        lambda found, hero: found["characters.character"][0].update(name=None),
        lambda found, hero: found["characters.character"][0].update(status="dieu"),
        lambda found, hero: found["characters.character"][0].update(wings=2),
        lambda found, hero: found["characters.character"][0].update(campaign=hero.campaign_id.hex),
        lambda found, hero: found["tables.change"][0].update(subject=hero.pk.hex),
    ],
)
def test_a_damaged_campaign_is_refused_and_creates_nothing(cast, spoil):
    hero = make_character(cast, cast.owner)
    body = json.loads(gzip.decompress(exported(cast.mj, cast.campaign)))
    spoil(body["rows"], hero)
    assert "abîmé" in send(cast.outsider, json.dumps(body).encode()).json()["errors"]["file"][0]
    assert (Table.objects.count(), Character.objects.count()) == (2, 1)


def test_a_character_file_holds_the_sheet_and_none_of_the_mjs_secrets(cast):
    hero = make_character(cast, cast.owner)
    hero.writings.mission, hero.writings.mj_notes = "Ma mission", "SECRET"
    hero.writings.save()
    arrange(cast, lambda rec: effects.add_condition(rec, hero, "SECRET", visibility="mj"))
    text = cast.owner.get(reverse("export_character", args=[hero.pk])).content.decode()
    assert (json.loads(text)["mission"], json.loads(text)["gold"]) == ("Ma mission", 500)
    assert "SECRET" not in text


def test_an_imported_campaign_shows_a_link_of_its_own(cast):
    landing = send(cast.mj, exported(cast.mj, cast.campaign)).json()["go"]
    tokens = dict(Invitation.objects.values_list("table", "token"))
    page = cast.mj.read(landing)
    assert tokens.pop(cast.campaign.pk) not in page
    assert tokens[cast.mj.user.campaigns.exclude(pk=cast.campaign.pk).get().pk] in page


def imported(person, data):
    answer = send(person, data)
    assert answer.status_code == 200, answer.json()
    return Campaign.objects.get(pk=UUID.search(answer.json()["go"])[0])


def test_prose_keeps_the_ids_that_it_holds(cast):
    hero = make_character(cast, cast.owner)
    link = f"/personnages/{hero.pk}/"
    Writings.objects.update(notes=f"Voir {link}", history=str(hero.pk))
    gifts.whisper(cast.mj.actor, recipients=[hero], text=f"Lis {link}")
    copy = imported(cast.outsider, exported(cast.mj, cast.campaign)).characters.get()
    assert (copy.writings.notes, copy.writings.history) == (f"Voir {link}", str(hero.pk))
    assert Whisper.objects.get(character=copy).text == f"Lis {link}"
    assert audit.differences() == []


def test_two_printings_stay_one_card_without_a_catalogue(cast):
    hero, shock = make_character(cast, cast.owner), make_card("Choc", "R", "Éphémère")
    for printing in (shock, reprint(shock, "rtr")):
        give(cast, hero, printing)
    data = exported(cast.mj, cast.campaign)
    seats.delete_table(cast.campaign.pk)
    shock.card.delete()
    held = imported(cast.outsider, data).characters.get().copies.values_list("printing", "printing__card")
    assert [len(set(column)) for column in zip(*held, strict=True)] == [2, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_unzipped_and_saved_by_an_editor_opens(cast, encoding):
    make_character(cast, cast.owner, "Maëlle")
    body = exports.dump(cast.campaign)
    text = json.dumps(body, indent=2, ensure_ascii=False, sort_keys=True).replace(
        '"gold": 500', '"gold": 500.0'
    )
    assert imported(cast.outsider, text.encode(encoding)).characters.get().name == "Maëlle"


@pytest.mark.parametrize("unzip", [bytes, gzip.decompress])
def test_a_file_cut_short_is_refused(cast, unzip):
    data = unzip(exported(cast.mj, cast.campaign))
    for length in (0, 1, 30, len(data) // 2, len(data) - 1):
        assert "incomplet" in send(cast.outsider, data[:length]).json()["errors"]["file"][0]
    assert Table.objects.count() == 2


@pytest.mark.slow
def test_a_character_of_more_than_ten_thousand_cards_comes_back(cast):
    hero, card = make_character(cast, cast.owner), make_card("Choc", "R", "Éphémère")
    Copy.objects.bulk_create(Copy(holder=hero, printing=card, origin="gift") for _ in range(10_001))
    file = SimpleUploadedFile("p.json", cast.owner.get(reverse("export_character", args=[hero.pk])).content)
    assert (
        cast.mj.post(reverse("import_character", args=[cast.campaign.pk]), {"file": file}).status_code == 200
    )
    assert Copy.objects.exclude(holder=hero).count() == 10_001
