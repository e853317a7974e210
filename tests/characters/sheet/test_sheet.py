"""Changing a sheet, printing it, and what it costs."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from characters.models import Writings
from characters.sheet.forms import ValuesForm
from rulebook.terms import Zone
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, make_deck
from tests.support.pictures import png
from tests.support.sheets import at, post


@pytest.fixture
def hero(cast):
    return make_character(cast, cast.owner)


def shown_values(hero):
    shown = {field.name: field.value() for field in ValuesForm(None, hero)}
    return shown | {f"initial-{name}": value for name, value in shown.items()}


def test_the_mj_gives_and_takes(cast, hero):
    post(cast.mj, "give", hero, {"xp": "+2", "gold": "1 500", "life": "−3", "reason": "Duc trahi"})
    assert (hero.xp, hero.gold, hero.life) == (2, 2000, 12)
    assert "Duc trahi" not in cast.teammate.read(reverse("campaigns:journal", args=[cast.campaign.pk]))
    for refused in ({"gold": "-2001"}, {"xp": "-3"}, {}):
        assert post(cast.mj, "give", hero, refused).status_code == 409
    assert post(cast.owner, "give", hero, {"xp": "9"}).status_code == 404
    assert audit.differences() == []


def test_editing_values_writes_only_what_the_mj_changed(cast, hero):
    form = shown_values(hero)
    assert 'name="initial-life"' in cast.mj.read(at("values", hero))
    post(cast.owner, "life", hero, {"delta": -2})
    undo = post(cast.mj, "values", hero, form | {"hand": 7, "seniority": 2, "mental": 1}).json()["undo"]
    assert (hero.life, hero.hand, hero.seniority, hero.upgrades) == (13, 7, 2, {"mental": 1})
    cast.mj.post(undo)
    assert post(cast.mj, "values", hero, shown_values(hero) | {"life": 16}).status_code == 409
    post(cast.mj, "values", hero, shown_values(hero) | {"max_life": 10})
    assert (hero.life, hero.max_life, hero.hand) == (10, 10, 6)
    assert audit.differences() == []


def test_only_the_mj_reveals_or_removes_a_condition(cast, hero):
    post(cast.mj, "conditions", hero, {"name": "Fièvre", "visibility": "mj"})
    row = f"ligne={hero.conditions.get().pk}"
    post(cast.mj, "conditions", hero, {"name": "Fièvre", "effect": "Tousse", "visibility": "party"}, row)
    assert "Tousse" in cast.teammate.read(at("sheet", hero))
    assert post(cast.owner, "conditions", hero, {"remove": 1}, row).status_code == 404
    post(cast.mj, "conditions", hero, {"remove": 1}, row)
    assert "Fièvre" not in cast.owner.read(at("sheet", hero))
    assert audit.differences() == []


def test_a_row_is_reached_only_through_its_own_character(cast, hero):
    other = make_character(cast, cast.teammate, "Brann")
    post(cast.owner, "contacts", hero, {"name": "Orla", "plane": "ravnica"})
    contact = hero.contacts.get()
    assert contact.plane == "Ravnica"
    assert "Orla" in cast.owner.read(at("contacts", hero, f"ligne={contact.pk}"))
    for row in (contact.pk, "pas-un-identifiant"):
        assert cast.teammate.get(at("contacts", other, f"ligne={row}")).status_code == 404


def test_a_portrait_is_replaced_or_refused_beside_its_field(cast, hero):
    post(cast.owner, "portrait", hero, {"portrait": SimpleUploadedFile("moi.png", png())})
    kept = hero.portrait_id
    assert str(kept) in cast.teammate.read(at("sheet", hero))
    answer = post(cast.owner, "portrait", hero, {"portrait": SimpleUploadedFile("moi.jpg", b"Bonjour")})
    assert "pas une image" in answer.json()["errors"]["portrait"][0]
    assert hero.portrait_id == kept


def test_the_printed_sheet_lists_every_card_where_it_is(cast, hero):
    make_deck(cast, hero)
    give(cast, hero, make_card("Choc", "{R}", "Instant"), 2, in_skill=False)
    give(cast, hero, make_card("Ombre"), zone=Zone.ASIDE, in_skill=False)
    sections = cast.owner.get(at("print", hero)).context["sections"]
    listed = [(section.title, section.size, section.in_skill) for section in sections]
    assert listed == [("Deck", 42, 22), ("Réserve", 2, 0), ("Mise de côté", 1, 0)]


def test_queries_do_not_grow_with_cards_or_characters(cast, hero):
    def counts():
        pages = [at("sheet", hero), at("print", hero), reverse("characters:party", args=[cast.campaign.pk])]
        found = []
        for page in pages:
            with CaptureQueriesContext(connection) as queries:
                cast.mj.read(page)
            found.append(len(queries))
        return found

    make_deck(cast, hero, 2, 2)
    cast.mj.read(at("sheet", hero))
    before = counts()
    for number in range(3):
        make_deck(cast, make_character(cast, name=f"Autre {number}"), 2, 2)
        give(cast, hero, make_card(f"Objet {number}", "{1}", "Artifact"), zone=Zone.BARDA, skills="Un\nDeux")
        post(cast.mj, "titles", hero, {"name": f"Titre {number}"})
    assert counts() == before
    assert before[0] <= 6


def test_a_long_history_is_printed_after_the_cards(cast, hero):
    make_deck(cast, hero)
    Writings.objects.filter(pk=hero.pk).update(history="Née au bord de l’eau.", notes="Revoir Orla.")
    page = cast.owner.read(at("print", hero))
    assert page.index("Automate") < page.index("Née au bord") < page.index("Revoir Orla")


def test_the_sheet_fetches_its_decks_legality_for_those_who_see_its_cards(cast, hero):
    deck = make_deck(cast, hero, 19, 20)
    region = at("legality", hero)
    assert region in cast.owner.read(at("sheet", hero))
    assert "Illégal · 39/40" in cast.owner.read(region)
    give(cast, hero, make_card("Larcin", "{R}", "Instant"), in_skill=True, secret=True, decks=[deck.pk])
    assert "Légal · 40/40" in cast.owner.read(region)
    assert region not in cast.teammate.read(at("sheet", hero))
    assert cast.teammate.get(region).status_code == 404
    arrange(cast, lambda rec: rec.set(cast.campaign, house_rules={"open_sheets": True}))
    assert "Illégal · 39/40" in cast.teammate.read(region)


def test_the_printed_sheet_carries_the_tables_of_this_campaign(cast, hero):
    page = cast.owner.read(at("print", hero))
    assert '<th scope="row">7</th><td>D20−2</td><td>19-20</td>' in page
    assert '<th scope="row">16 à 30</th><td>2</td><td>4</td>' in page
    arrange(cast, lambda rec: rec.set(cast.campaign, house_rules={"criticals": False}))
    assert "<td>19-20</td>" not in cast.owner.read(at("print", hero))
