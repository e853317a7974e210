import re
from dataclasses import fields

import pytest
from django.conf import settings

from arpenteur_site.reference import book, charts
from campaigns.forms.house_rules import HouseRulesForm
from rulebook import prices
from rulebook.house import DEFAULT, HouseRules

# People keep links to these: add to the list, never remove from it.
PUBLISHED = """
    personnage creation depart bonus-malus competences fiche dernier-mot jeton capacites caracteristiques
    points bonus-des-cartes cartes reserve deck deck-de-depart barda loyaute cartes-de-plan echanges
    connaissances argent prix revente prix-du-barda gains hors-combat tests jouer-une-carte natures vitesse
    degats pv combat engagement barda-en-combat retraite pertes poison butin duel extraplanaire intermede
    fin-de-scenario recolte ajustements experience ameliorations occupations voleur identites attaquer
    eliminations secrets visibilite secrets-du-voleur annuler
"""


def said(anchor, rules=DEFAULT):
    return " ".join(book.articles(rules)[anchor].text.split())


def asides(kind):
    found = [text for article in book.articles().values() for which, text in article.asides if which == kind]
    return " ".join("".join(found).split())


def test_anchors_are_stable_and_unique():
    anchors = [part.anchor for chapter in book.chapters() for part in (chapter, *chapter.articles)]
    assert sorted(anchors) == sorted(PUBLISHED.split())


def test_every_anchor_that_a_screen_or_an_article_links_to_exists():
    templates = "".join(
        path.read_text("utf-8") for path in (settings.ASSETS_DIR / "templates").rglob("*.html")
    )
    from_screens = set(re.findall(r"{% rule(?:_fold)? (.*?) %}", templates))
    from_articles = set(re.findall(r'href="#(.*?)"', "".join(a.body for a in book.articles().values())))
    assert len(from_screens) > 10 and len(from_articles) > 10
    assert {anchor.strip('"') for anchor in from_screens} | from_articles <= set(book.articles())


@pytest.mark.parametrize(
    ("anchor", "words"),
    [
        ("bonus-des-cartes", "son Charisme monte à 6"),
        ("bonus-des-cartes", "à 3 depuis la réserve, à 5 depuis le barda"),
        ("deck", "il faut 44 cartes"),
        ("deck", "17 terrains de base et 4 autres cartes font un premier deck illégal"),
        (
            "connaissances",
            "Vague 0 à 4 0 Notions 5 à 10 1 à 3 Bonnes 11 à 20 4 à 6 Expert 21 et plus 7 et plus",
        ),
        ("prix-du-barda", "tu paies 7 500 PO et tu en retires 4 500 PO"),
        ("tests", "Impossible 3D20 0,01 % 0,7 %"),
        ("degats", "un 19 au dé inflige 34 dégâts"),
        ("pertes", "un KO et un transplanement, tu en perds 9"),
        ("recolte", "1 rare, 2 peu communes, 3 communes ou 4 terrains de base"),
        ("ameliorations", "Mental 2, 3, 4"),
        ("ameliorations", "une carte à 3 manas coûte 5 XP"),
    ],
)
def test_tables_and_examples_give_the_figures_of_the_game(anchor, words):
    assert words in said(anchor)


def test_the_text_follows_the_rulebook(monkeypatch):
    monkeypatch.setattr(prices, "BARDA_PURCHASE_FACTOR", 40)
    text = "".join(a.text for chapter in book.chapters.__wrapped__() for a in chapter.articles)
    assert "coûte 40 fois" in " ".join(text.split()) and "tu paies 6 000 PO" in " ".join(text.split())


def test_the_text_follows_house_rules_and_recalls_the_default():
    rules = HouseRules(criticals=False, upkeep=35)
    assert "un 19 au dé inflige 17 dégâts" in said("degats", rules)
    assert "Vivre coûte 35 PO" in said("ajustements", rules)
    assert "par défaut : 20" in said("ajustements", rules)
    assert "par défaut : 20" not in said("ajustements")


def test_every_house_rule_is_marked_as_one():
    marked = asides(book.Aside.SETTING)
    labels = [HouseRulesForm.base_fields[field.name].label for field in fields(HouseRules)]
    assert [label for label in labels if f"<li>{label} :" not in marked] == []


@pytest.mark.parametrize(
    "words", ["catégorie de poids", "premières places", "phyrexian", "délicat", "te prête", "Son prêteur"]
)
def test_what_the_code_decides_is_marked_as_our_ruling(words):
    assert words in asides(book.Aside.RULING)


def test_every_table_is_square():
    for name, chart in charts.under(DEFAULT).items():
        assert {len(row) for row in chart.rows} == {len(chart.head)}, name


def test_the_typography_is_french():
    for article in book.articles().values():
        assert not re.search(r"'|[^\xa0][:;?!»]|«[^\xa0]", re.sub("<.*?>", "", article.body)), article.anchor
