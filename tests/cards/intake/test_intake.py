import json

import pytest
from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards import intake
from cards.intake import access
from cards.intake.fields import CardsField
from cards.models import Card
from cards.picks import Pick
from tables.errors import Invalid
from tests.support.cards import make_card, reprint
from tests.support.intake import posted


def url(question, cast):
    return reverse(f"cards:intake_{question}", args=[cast.campaign.pk])


def preview(person, cast, text, encoding="utf-8"):
    return person.post(url("read", cast), {"file": SimpleUploadedFile("liste", text.encode(encoding))}).json()


def found(person, cast, **query):
    return [card["name"] for card in person.get(url("search", cast), query).json()["cards"]]


def resolve(value, person):
    value = value if isinstance(value, str) else json.dumps(value)
    return intake.resolve(CardsField().clean(value), intake.scope_at(person.seat))


def test_the_tag_points_at_its_table_or_at_none(cast):
    page = Template('{% card_intake "a" campaign %}{% card_intake "b" None name="loot" single=True %}')
    html = page.render(Context({"campaign": cast.campaign}))
    assert url("search", cast) in html
    assert 'data-search="/cartes/choix/recherche/" ' in html
    assert 'name="loot"' in html


def test_search_reads_a_quantity_prefers_the_plan_and_filters(cast):
    local = reprint(make_card("Choc", "R", "Éphémère"), "rtr", plane="Ravnica")
    make_card("Chorale", "2W")
    answer = cast.owner.get(url("search", cast), {"q": "4 cho", "plane_at_hand": "ravnica"}).json()
    assert (answer["quantity"], answer["cards"][0]["id"]) == (4, str(local.pk))
    assert found(cast.owner, cast, q="cho", colour="W", mana=3) == ["Chorale"]
    assert len(cast.owner.get(url("editions", cast), {"printing": local.pk}).json()["cards"]) == 2


def test_a_typed_in_card_stays_secret_until_shown(cast, monkeypatch):
    secret = make_card("Dague du traître", owner=cast.mj.user, text="Le duc ment.")
    assert found(cast.mj, cast, q="dague") == ["Dague du traître"]
    assert found(cast.owner, cast, q="dague") == []
    for row in preview(cast.owner, cast, "Dague du traître\nDague du traitr")["rows"]:
        assert row["candidates"] == []
    assert cast.owner.get(url("editions", cast), {"printing": secret.pk}).status_code == 404
    with pytest.raises(Invalid):
        resolve(posted(secret), cast.owner)
    assert resolve(posted("Dague du traître"), cast.owner)[0].printing.card.text == ""
    monkeypatch.setattr(access, "_sources", [])
    intake.register_shown(lambda seat: [secret.card_id] if seat == cast.teammate.seat else [])
    assert found(cast.teammate, cast, q="dague") == ["Dague du traître"]
    assert cast.outsider.get(url("search", cast), {"q": "dague"}).status_code == 404


def test_reading_previews_every_line_and_writes_nothing(cast):
    make_card("Épée flamboyante")
    cards = Card.objects.count()
    answer = preview(cast.owner, cast, "2 Épée flamboyante\nEpée flamboyant\n3 Zorglub\n0 Île", "cp1252")
    matched, doubtful, unknown = answer["rows"]
    assert (matched["quantity"], matched["card"]["name"]) == (2, "Épée flamboyante")
    assert (doubtful["sure"], doubtful["candidates"][0]["name"]) == (True, "Épée flamboyante")
    assert (unknown["quantity"], unknown["name"], unknown["candidates"]) == (3, "Zorglub", [])
    assert "Île" in answer["notes"][0]
    assert Card.objects.count() == cards
    assert "aucune carte" in preview(cast.owner, cast, " ")["errors"][""][0]


def test_equal_lines_add_up(cast):
    shock = make_card("Choc")
    side = Pick(shock, 1, "sideboard", {"place": "Boîte", "price": "15"})
    assert resolve(posted((shock, 4), side, (shock, 4)), cast.mj) == [Pick(shock, 8), side]


def test_typed_in_cards_belong_to_the_mj_and_are_reused(cast):
    [first] = resolve(posted("Lame d’os", "lame d'os"), cast.owner)
    assert (first.quantity, first.printing.card.owner) == (2, cast.mj.user)
    assert resolve(posted("LAME D’OS"), cast.teammate)[0].printing == first.printing
    details = {"name": "Lame d’os", "mana_cost": "1b", "price": "1,50 €"}
    [row] = cast.mj.post(url("typed", cast), details).json()["rows"]
    [again] = resolve([{"typed": row["typed"]}], cast.mj)
    assert (again.printing, again.printing.card.mana_cost, again.printing.price) == (
        first.printing,
        "{1}{B}",
        150,
    )
    assert "déjà été saisie" in cast.mj.post(url("typed", cast), details).json()["errors"]["name"][0]
    assert found(cast.mj, cast, q="lame") == ["Lame d’os"]


def test_queries_do_not_grow_with_the_list(cast):
    def queries(size):
        names = [make_card(f"Carte {size} no {n}").card.name for n in range(size)]
        with CaptureQueriesContext(connection) as captured:
            preview(cast.mj, cast, "\n".join(f"1 {n} (TST)\n1 {n}z" for n in names))
            resolve(posted(*(f"Neuve {name}" for name in names)), cast.mj)
        return len(captured)

    queries(1)
    assert queries(12) <= queries(2)


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        ("", "au moins une carte"),
        ('[{"undecided": "4 Chok"}]', "4 Chok"),
        ('[{"typed": {"name": "A"}, "quantity": 0}]', "Une quantité"),
        ('[{"typed": {"name": "A"}, "quantity": 61}]', "au plus 60"),
        ('[{"typed": {"name": "A", "mana_cost": "rouge"}}]', "Écris le coût"),
        ('[{"typed": {"name": "?"}}]', "une lettre"),
        *(
            (value, "illisible")
            for value in ("{", "{}", "[1]", "[{}]", '[{"printing": 3}]', '[{"typed": []}]')
        ),
        ('[{"typed": {"name": "A"}, "extra": {"place": "\\u0000"}}]', "illisible"),
    ],
)
def test_the_field_refuses_in_french(value, reason):
    with pytest.raises(forms.ValidationError, match=reason):
        CardsField(max_cards=60).clean(value)
