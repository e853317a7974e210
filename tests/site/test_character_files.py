import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from cards.models import Card
from characters.actions import holdings
from characters.models import Character
from characters.queries import figures
from rulebook.terms import Zone
from tables.journal import audit
from tables.journal.undo import undo
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, make_deck


@pytest.fixture
def file(cast):
    hero = make_character(cast, cast.owner, gold=731)
    make_deck(cast, hero)
    sword = make_card("Lame", "{1}", "Artifact — Equipment", owner=cast.mj.user)
    give(cast, hero, sword, zone=Zone.BARDA, attack=2)
    friend = make_character(cast, cast.teammate, "Brann")
    lent = give(cast, friend, make_card("Prêtée", "{R}", "Instant"))
    arrange(cast, lambda rec: holdings.transfer(rec, friend, hero, lent, loan=True))
    return json.loads(cast.owner.get(reverse("export_character", args=[hero.pk])).content)


def bring(cast, body):
    upload = SimpleUploadedFile("personnage.json", json.dumps(body).encode())
    return cast.outsider.post(reverse("import_character", args=[cast.other_campaign.pk]), {"file": upload})


def test_a_character_joins_another_table_without_what_it_borrowed(cast, file):
    page = cast.outsider.read(bring(cast, file).json()["go"])
    hero = cast.other_campaign.characters.get()
    assert (hero.gold, hero.seat, hero.copies.count()) == (731, None, len(file["copies"]) - 1)
    assert figures.figures([hero])[hero.pk].attack.total == hero.force + 2
    assert figures.deck_statuses([hero], hero.campaign.rules)[hero.pk][0].playable
    assert "1\u00a0carte empruntée est restée" in page
    undo(cast.outsider.actor, entry=cast.other_campaign.table.entries.latest("number"))
    assert not cast.other_campaign.characters.exists()
    assert audit.differences() == []


def test_a_damaged_file_is_refused_and_creates_nothing(cast, file):
    before = Character.objects.count(), Card.objects.count()
    card, deck = file["copies"][0], file["decks"][0]
    for spoilt in (
        *({"gold": -1}, {"gold": "12"}, {"gold": 10**12}, {"max_life": 0}, {"name": " "}, {"name": "x" * 61}),
        *({"status": "dieu"}, {"status": ""}, {"colours": "RZ"}, {"classes": [3]}, {"history": None}),
        *({"upgrades": {"ailes": 1}}, {"upgrades": []}, {"token_abilities": [{"cost": "2", "text": ""}]}),
        *({"portrait": "AAAA"}, {"skills": [{"text": "Nager"}]}, {"cards": []}, {"copies": 3}),
        *({"copies": [{**card, "zone": "poche"}]}, {"copies": [{**card, "decks": None}]}),
        *({"decks": [{**deck, "name": 1}]}, {"reputations": [{"plane": "Alara", "points": 1}] * 2}),
    ):
        assert "abîmé" in bring(cast, {**file, **spoilt}).json()["errors"]["file"][0], spoilt
    assert (Character.objects.count(), Card.objects.count()) == before
