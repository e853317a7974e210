import re

import pytest
from django.urls import reverse

from arpenteur_site.reference import book

RULES = reverse("rules")
PANEL = {"HX-Request": "true"}


def found(client, query, **more):
    return re.findall(r'id="found-(.*?)"', client.get(RULES, {"q": query, **more}).text)


def test_anyone_reads_the_whole_book_without_the_database(client):
    ids = re.findall(r' id="(.*?)"', client.get("/regles/").text)
    assert set(book.articles()) <= set(ids)
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("degats", "degats"),
        ("DÉGÂTS", "degats"),
        ("de\u0301ga\u0302t", "degats"),
        ("ko", "pv"),
        ("revendre", "revente"),
        ("vendre une carte", "revente"),
        ("combien de cartes perdues ?", "pertes"),
        ("phyrexians", "jouer-une-carte"),
        ("l'experience", "experience"),
        ("invoquer", "jouer-une-carte"),
        ("guérir", "pv"),
        ("je suis guérie", "pv"),
        ("k.o.", "pv"),
        ("P.V.", "pv"),
        ("nouvelle couleur", "ameliorations"),
        ("qui peut m'attaquer", "attaquer"),
        ("dé", "tests"),
        ("quel dé lancer ?", "tests"),
        ("vendu", "revente"),
        ("monter de niveau", "ameliorations"),
        ("ressusciter", "pv"),
        ("combien de cartes piocher", "depart"),
        ("comment fuir un combat difficile", "retraite"),
    ],
)
def test_a_search_puts_the_right_article_first(client, query, first):
    assert found(client, query)[0] == first


def test_words_are_marked_in_the_text_and_never_in_the_markup(client):
    page = client.get(RULES, {"q": "competence"}).text
    assert "<mark>compétences</mark>" in page and 'href="/regles/#competences"' in page
    assert found(client, "eyebrow") == []


@pytest.mark.parametrize("query", ["<script>zzz", "z" * 5000, "(zzz[*"])
def test_a_search_that_finds_nothing_says_so(client, query):
    page = client.get(RULES, {"q": query}).text
    assert "Rien sur" in page and "<script>zzz" not in page


def test_rulings_can_be_listed_alone(client):
    page = client.get(RULES, {"voir": "arbitrages"}).text
    assert page.count('class="ruling"') == sum(
        a.body.count('class="ruling"') for a in book.articles().values()
    )
    assert "<table" not in page and 'class="house-rule"' not in page
    assert found(client, "critique", voir="maison") == ["degats"]


def test_one_article_opens_in_the_panel_or_as_a_page(client):
    panel = client.get(RULES, {"article": "pertes"}, headers=PANEL).text
    assert "Les pertes" in panel and "<html" not in panel and "Le butin" not in panel
    assert "<h1>Les pertes</h1>" in client.get(RULES, {"article": "pertes"}).text
    assert client.get(RULES, {"article": "inconnu"}).status_code == 404


def test_a_campaign_reads_its_own_house_rules(cast):
    url = reverse("campaign_rules", args=[cast.campaign.pk])
    cast.campaign.house_rules = {"start_life": 23}
    cast.campaign.save()
    assert "avec 23\xa0PV" in cast.owner.read(url)
    assert "avec 15\xa0PV" in cast.owner.read(RULES)
    assert f'href="{url}#barda"' in cast.owner.read(url, {"article": "depart"})
    assert cast.outsider.get(url).status_code == 404
