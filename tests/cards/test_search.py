import uuid

import pytest

from cards import basics
from cards.access import Scope, scope_for_mj
from cards.queries import search
from cards.queries.search import Filters
from tests.support.cards import make_card, reprint


def names(text="", scope=None, limit=20, **filters):
    return [found.card.name for found in search.search(scope or Scope(), text, Filters(**filters), limit)]


@pytest.fixture
def shelf(db):
    make_card("Œil de l’orage", "2U", "Éphémère", name_en="Storm's Eye", price=40, plane="Theros")
    make_card("Orage", "R", "Rituel", name_en="Tempest", price=0, rarity="rare", set_code="abc")
    make_card("Orageux gardien", "3WU", "Créature : géant", price=900)
    make_card("Lame de forage", "2", "Artefact : équipement")


@pytest.mark.parametrize(
    "text",
    ["oeil de l'orage", "ŒIL", "storms eye", "Storm’s", "orage oeil", "oeil de lorage", "oiel de l orge"],
)
def test_a_name_is_found_however_it_is_typed(shelf, text):
    assert names(text)[0] == "Œil de l’orage"


def test_the_exact_name_comes_first_then_starts_then_words_then_parts(shelf):
    assert names("orage") == ["Orage", "Orageux gardien", "Œil de l’orage", "Lame de forage"]
    assert names("or") == ["Orage", "Orageux gardien"]
    assert names("orage", limit=1) == ["Orage"]
    assert [p.card.name for p in search.search(Scope(), "orage", limit=1, offset=1)] == ["Orageux gardien"]
    assert names("zzzzqq") == []


@pytest.mark.parametrize("text", ["", "orage"])
@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"colours": "WR"}, {"Orage", "Orageux gardien"}),
        ({"colours": "C", "types": ("artifact",)}, {"Lame de forage"}),
        ({"within": "U", "mana_min": 1}, {"Œil de l’orage", "Lame de forage"}),
        ({"subtype": "Giant"}, {"Orageux gardien"}),
        ({"mana_min": 2, "mana_max": 2}, {"Lame de forage"}),
        ({"rarities": ("rare",)}, {"Orage"}),
        ({"plane": "Theros"}, {"Œil de l’orage"}),
        ({"set_code": "abc"}, {"Orage"}),
        ({"price_max": 0}, {"Orage"}),
        ({"price_min": 41}, {"Orageux gardien"}),
    ],
)
def test_filters(shelf, text, filters, expected):
    assert set(names(text, **filters)) == expected


def test_one_letter_finds_what_a_filter_leaves_far_down(db):
    for letter in "abcdefghijkl":
        make_card(f"Or{letter}", "R")
    make_card("Oriflamme des marées", "U")
    assert names("o", limit=1) == ["Ora"]
    [found] = search.search(Scope(), "o", Filters(colours="U"), limit=1)
    assert found.card.name == "Oriflamme des marées"


def test_a_typed_in_card_is_found_by_its_mj_and_by_those_shown_it(cast):
    secret = make_card("Sceau secret", owner=cast.mj.user)
    for text in ("sceau", "secret", "scaeu secret"):
        assert names(text, scope_for_mj(cast.mj.user)) == ["Sceau secret"]
        assert names(text, Scope(cast.mj.user.pk, shown={secret.card_id})) == ["Sceau secret"]
        assert names(text, Scope(cast.mj.user.pk)) == []
        assert names(text, scope_for_mj(cast.outsider.user)) == []


def test_french_names_lead_among_those_that_open_with_the_word(db):
    make_card("Ruse d’Orn", name_en="Orn's Ruse")
    make_card("Orn le voyageur")
    assert names("orn") == ["Orn le voyageur", "Ruse d’Orn"]


def test_a_long_name_survives_two_slips(db):
    make_card("Sentinelle des marais")
    assert names("setninelle des mraais") == ["Sentinelle des marais"]


def test_two_swapped_letters_beat_a_match_inside_a_word(shelf):
    make_card("Le grand oraegier")
    make_card("Coraeg doré")
    assert names("oraeg")[:2] == ["Le grand oraegier", "Orage"]


def test_a_whole_word_beats_a_shorter_name(db):
    make_card("La rage", name_en="Oraged")
    make_card("Orage des cimes")
    make_card("Orageuse nuit")
    assert names("orage") == ["Orage des cimes", "Orageuse nuit", "La rage"]


def test_basic_lands_need_no_catalogue(db):
    assert search.search(Scope(), "ile") == search.search(Scope(), "Island") == [basics.land("U")]
    assert [land.card.produces for land in basics.lands().values()] == list("WUBRG")


def test_the_printing_is_from_the_plan_or_else_the_cheapest_ordinary_one(db):
    unpriced = make_card("Orage", plane="Theros")
    dear = reprint(unpriced, "aaa", price=50, rarity="rare")
    cheap = reprint(unpriced, "bbb", price=10)
    reprint(unpriced, "ccc", price=1, special=True)
    assert search.search(Scope(), "orage") == search.search(Scope(), "orage", prefer_plane="Rath") == [cheap]
    assert search.search(Scope(), "orage", prefer_plane="Theros") == [unpriced]
    assert search.search(Scope(), "orage", Filters(rarities=("rare",))) == [dear]


def test_scryfall_ids_of_both_languages_name_one_printing(db):
    english, french = uuid.uuid4(), uuid.uuid4()
    printing = reprint(make_card(), "aaa", scryfall_id=english, scryfall_id_fr=french)
    assert search.by_scryfall_id([english, french, uuid.uuid4()]) == {english: printing, french: printing}


def test_link_candidates(shelf, cast):
    at_home = reprint(search.search(Scope(), "tempest")[0], "zen", plane="Zendikar", price=5)
    same, close, alone = (
        make_card(name, owner=cast.mj.user, plane="Zendikar").card
        for name in ("TEMPEST", "Lame de forrage", "Bidule unique")
    )
    found = search.link_candidates([same, close, alone])
    assert (found[same.pk], found[alone.pk]) == ([at_home], [])
    assert found[close.pk][0].card.name == "Lame de forage"
    assert search.same_name(same, at_home.card) and not search.same_name(close, found[close.pk][0].card)


@pytest.mark.parametrize("text", ["hcoc", "cohc", "chco", "xhoc", "cchoc", "chhoc"])
def test_a_short_name_survives_any_one_slip(db, text):
    make_card("Choc")
    make_card("Chat sauvage")
    assert names(text)[:1] == ["Choc"]


def test_filters_reach_past_the_names_that_rank_first(db):
    for number in range(9):
        make_card(f"Elfe {number}", "G")
    make_card("Elfe du volcan endormi", "R")
    assert names("elf", limit=1, colours="R") == ["Elfe du volcan endormi"]
