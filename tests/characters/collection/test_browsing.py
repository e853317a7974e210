from django.urls import reverse

from cards import intake
from cards.picks import Pick
from characters.actions import holdings
from characters.collection.actions import decks
from characters.models import Copy
from rulebook.terms import Origin, Zone
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_deck, running_scenario
from tests.support.collection import open_sheets, queries, send, url


def names(person, character, **filters):
    page = person.get(url("cards", character), filters)
    return [stack.copy.printing.card.name for stack in page.context["stacks"]]


def test_filters(cast, ysolde):
    make_deck(cast, ysolde)
    give(cast, ysolde, make_card("Éclat d’été", "R", "Éphémère", plane="Rath", name_en="Summer Spark"))
    give(cast, ysolde, make_card("Mule", "G", "Créature : bête"), zone=Zone.BARDA)
    for filters, expected in (
        ({"zone": "deck"}, ["Automate", "Montagne"]),
        ({"zone": "reserve"}, ["Éclat d’été"]),
        ({"zone": "barda"}, ["Mule"]),
        ({"couleur": "-", "type": "creature"}, ["Automate"]),
        ({"couleur": "R"}, ["Éclat d’été"]),
        ({"plan": "Rath"}, ["Éclat d’été"]),
        ({"competence": "oui"}, ["Automate"]),
        ({"q": "ECLAT d'ete"}, ["Éclat d’été"]),
        ({"q": "spark", "vue": "images"}, ["Éclat d’été"]),
        ({"zone": "?", "page": "x"}, ["Automate", "Éclat d’été", "Mule", "Montagne"]),
    ):
        assert names(cast.owner, ysolde, **filters) == expected


def test_a_card_that_an_undo_brings_back_to_a_deleted_deck_is_in_the_reserve(cast, ysolde):
    deck = make_deck(cast, ysolde)
    copies = give(cast, ysolde, make_card("Mule"), decks=[deck.pk])
    badge = '<span class="badge">Deck</span>'
    assert badge in cast.owner.get(url("cards", ysolde)).text
    arrange(cast, lambda rec: holdings.take(rec, ysolde, copies, Copy.Fate.SOLD))
    decks.delete(cast.owner.actor, deck=deck)
    arrange(cast, lambda rec: rec.restore(*copies))  # As an undo of release 1.0.0 could.
    assert names(cast.owner, ysolde, zone="deck") == []
    assert "Mule" in names(cast.owner, ysolde, zone="reserve")
    assert badge not in cast.owner.get(url("cards", ysolde)).text


def test_with_open_sheets_a_teammate_reads_but_never_writes_or_sees_a_secret(cast, ysolde):
    deck = make_deck(cast, ysolde)
    [secret] = give(cast, ysolde, make_card("Dague volée", plane="Fiora"), secret=True, decks=[deck.pk])
    give(cast, ysolde, secret.printing, secret=True, zone=Zone.BARDA)
    pages = [url(name, ysolde) for name in ("cards", "barda", "export_cards")]
    pages += [url(name, deck) for name in ("deck", "export_deck")]
    assert {cast.teammate.get(page).status_code for page in pages} == {404}
    open_sheets(cast)
    for page in pages:
        assert "Dague volée" in cast.owner.read(page)
        assert not any(text in cast.teammate.read(page) for text in ("Dague volée", "Fiora", "43/40"))
        assert cast.outsider.get(page).status_code == 404
    assert "42/40" in cast.teammate.read(url("deck", deck))
    for route, row in (
        ("deck_lands", deck),
        ("delete_deck", deck),
        ("new_deck", ysolde),
        ("count_cards", ysolde),
    ):
        send(cast.teammate, route, row, 404, step="-R", name="À moi")
    assert cast.teammate.get(url("copy", secret)).status_code == 404


def test_exports(cast, ysolde):
    deck = make_deck(cast, ysolde)
    give(cast, ysolde, make_card("=Formule"), 2, plane="Rath")
    assert cast.owner.read(url("export_deck", deck)).splitlines() == [
        "Deck",
        "22 Automate (TST)",
        "20 Montagne",
    ]
    table = cast.owner.read(url("export_cards", ysolde), {"format": "csv"})
    assert "2;'=Formule;" in table
    assert ";Rath;" in table
    assert cast.owner.get(url("export_cards", ysolde), {"format": "pdf"}).status_code == 404


def test_query_counts_do_not_grow_and_long_lists_have_pages(cast, ysolde, brann):
    deck = make_deck(cast, ysolde, in_skill=5)
    give(cast, ysolde, make_card("Première"), in_skill=True)
    give(cast, ysolde, make_card("Mule"), zone=Zone.BARDA)
    pages = [url(name, ysolde) for name in ("cards", "tags", "barda", "new_trade", "count_cards", "trades")]
    pages += [url("deck", deck), url("review", cast.campaign)]

    def counts():
        return [queries(lambda page=page: cast.mj.read(page)) for page in pages]

    counts()
    before = counts()
    picks = [Pick(make_card(f"Carte {n}"), 2) for n in range(62)]
    arrange(cast, lambda rec: holdings.give(rec, ysolde, picks, origin=Origin.GIFT))
    arrange(cast, lambda rec: holdings.give(rec, ysolde, picks[:3], origin=Origin.GIFT, zone=Zone.BARDA))
    give(cast, brann, picks[0].printing)
    assert counts() == before
    assert [len(names(cast.owner, ysolde, page=page)) for page in (1, 2)] == [60, 9]


def test_a_long_collection_opens_at_any_page(cast, ysolde, monkeypatch):
    monkeypatch.setattr("characters.collection.queries.stacks.PAGE_SIZE", 1)
    for name in "ABCDE":
        give(cast, ysolde, make_card(name))
    assert "?vue=images&amp;page=4" in cast.owner.read(url("cards", ysolde) + "?vue=images")
    assert names(cast.owner, ysolde, page=4) == ["D"]


def test_each_person_has_a_cards_tab(cast, ysolde):
    tab = url("my_cards", cast.campaign)
    assert "Crée d’abord ton personnage" in cast.teammate.read(tab)
    assert cast.mj.get(tab).url == url("review", cast.campaign)
    assert cast.owner.get(url("review", cast.campaign)).status_code == 404
    assert "Jouer une carte" not in cast.owner.read(tab)
    running_scenario(cast, ysolde)
    assert reverse("play:cast", args=[ysolde.pk]) in cast.owner.read(tab)


def test_a_player_finds_only_the_typed_in_cards_that_they_have_seen(cast, ysolde, brann):
    def typed(name):
        return make_card(name, owner=cast.mj.user)

    def found():
        return set(
            intake.scope_at(cast.owner.seat).cards().filter(typed_in=True).values_list("name", flat=True)
        )

    give(cast, ysolde, typed("Sienne"))
    give(cast, brann, typed("Mule"), zone=Zone.BARDA)
    give(cast, brann, typed("Cachée"), secret=True)
    give(cast, brann, typed("Rangée"))
    typed("Inédite")
    assert found() == {"Sienne", "Mule"}
    open_sheets(cast)
    assert found() == {"Sienne", "Mule", "Rangée"}
