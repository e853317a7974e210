import csv
import io
import json
import uuid

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.access import Scope, scope_for_mj
from cards.lists import writers
from cards.lists.matching import match
from cards.lists.names import Names
from cards.lists.reading import read
from cards.picks import Pick
from tests.support.cards import make_card, reprint


@pytest.fixture
def shock(db):
    for name in (
        "Exil",
        "Krenko, le caïd",
        "Feu // Glace",
        "Combinaison (usée)",
        "1001 Nuits",
        "Mur d’épées",
    ):
        make_card(name)
    return make_card("Choc", name_en="Shock", set_code="m21", set_name="Édition 2021", number="159")


def matches(source, plane=""):
    return match(read(source, Names(Scope())), Scope(), plane)


def meant(source):
    return [
        (m.line.quantity, m.candidates[0].card.name if m.candidates else m.line.name, m.status)
        for m in matches(source)
    ]


def test_exact_names_in_either_language(shock):
    assert meant("4 Choc\n4 SHOCK\nfeu/glace\n2 Combinaison (usée)\n1001 Nuits\nmur d'epees") == [
        (4, "Choc", "matched"), (4, "Choc", "matched"), (1, "Feu // Glace", "matched"),
        (2, "Combinaison (usée)", "matched"), (1, "1001 Nuits", "matched"), (1, "Mur d’épées", "matched"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Choc, Krenko, le caïd, 2 Exil, ...", [(1, "Choc"), (1, "Krenko, le caïd"), (2, "Exil")]),
        ("4 Choc, Exil", [(4, "Choc"), (1, "Exil")]),
        ("Choc x2, Zorglub x3", [(2, "Choc"), (3, "Zorglub")]),
        ("Exil, Krenko, le caide", [(1, "Exil"), (1, "Krenko, le caïd")]),
        ("Alpha, Bêta, Gamma", [(1, "Alpha"), (1, "Bêta"), (1, "Gamma")]),
        ("Zorglub, le grand", [(1, "Zorglub, le grand")]),
        ("Zorglub, le grand x2", [(2, "Zorglub, le grand")]),
        ("2 Choc, roi des orages", [(2, "Choc, roi des orages")]),
        ("2 Zorglub, le grand (ABC) 12", [(2, "Zorglub, le grand")]),
    ],
)
def test_commas_between_names_and_inside_them(shock, row, expected):
    assert [line[:2] for line in meant(row)] == expected


def test_cards_that_share_a_line_of_hidden_stock_stay_hidden(shock):
    found = matches("Exil\n// Stock caché\n2 Choc, 1 Exil\nChoc, etc.")
    assert [(one.line.name, "hidden" in one.line.extra) for one in found] == [
        ("Exil", False), ("Choc", True), ("Exil", True), ("Choc", True),
    ]  # fmt: skip


def test_nothing_is_guessed(shock):
    slip, distant, unknown, miscounted = matches("Mur d’épée\nShok\nZorglub\n-2 Choc")
    assert [(m.status, m.sure) for m in (slip, distant, unknown, miscounted)] == [
        ("doubtful", True), ("doubtful", False), ("unknown", False), ("doubtful", False),
    ]  # fmt: skip


def test_a_likeness_in_another_set_is_no_spelling_slip(shock):
    assert [m.sure for m in matches("Mur d’épée (TST) 1\nMur d’épée (NEW) 1")] == [True, False]


def test_a_shared_name_is_asked_about_unless_the_set_tells(shock):
    other = make_card("Choc", name_en="Jolt", set_code="mir")
    both, one = matches("Choc\n1 [MI] Choc")
    assert (both.status, set(both.candidates)) == ("doubtful", {shock, other})
    assert (one.status, one.candidates) == ("matched", [other])


def test_the_printing_follows_the_line_and_then_the_plan(shock):
    local = reprint(shock, "rtr", plane="Ravnica")
    showcase = reprint(shock, "m21", number="300", scryfall_id=uuid.uuid4())
    arena = reprint(shock, "dom")
    reading = read("Choc\nChoc (M21) 159\nChoc (M21) 300\nChoc (DAR) 1\nChoc (ZZZ) 1")
    found = [m.candidates[0] for m in match(reading, Scope(), "Ravnica")]
    assert found == [local, shock, showcase, arena, local]
    assert "ZZZ" in reading.notes[0]
    named, foreign = matches(f"Nom;Édition;Scryfall ID\nChoc;RTR;\nSchlag;;{showcase.scryfall_id}")
    assert (named.candidates, foreign.candidates, foreign.status) == ([local], [showcase], "doubtful")


def test_exports_read_back_identically(shock, cast):
    odd = [
        "=1+1",
        "@Dieu",
        "-3 au moral",
        "'=cité",
        "X Machine",
        "Choc x4",
        "Un; deux",
        "Deck",
        "Total",
        "# 1",
    ]
    printings = [shock, reprint(shock, "m21", number="3"), make_card("Zed, le «grand»", set_code="abc")]
    printings += [make_card(name, owner=cast.mj.user) for name in odd]
    extras = st.sampled_from([{}, {"place": "=A1", "price": "150"}, {"plane": "Ravnica"}])
    sections = st.sampled_from(["", "sideboard"])
    one = st.builds(Pick, st.sampled_from(printings), st.integers(1, 9999), sections, extras)

    def back(text):
        found = match(read(text.encode()), scope_for_mj(cast.mj.user))
        assert {m.status for m in found} == {"matched"}
        return [Pick(m.candidates[0], m.line.quantity, m.line.section, m.line.extra) for m in found]

    @settings(max_examples=30)
    @given(st.lists(one, min_size=1, max_size=12))
    def check(picks):
        table = writers.as_csv(picks)
        assert back(table) == picks
        cells = [cell for row in csv.reader(io.StringIO(table), delimiter=";") for cell in row]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
        plain = [Pick(p.printing, p.quantity, p.section) for p in sorted(picks, key=lambda p: p.section)]
        assert back(writers.as_text(picks)) == plain

    check()


def test_a_download_is_named_safely(shock):
    response = writers.download([Pick(shock, 4)], "txt", "Deck d’Ys/olde\n")
    assert response.content.decode() == "Deck\n4 Choc (M21) 159\n"
    assert response["Content-Disposition"].endswith("Ys%20olde.txt")


def test_read_list(shock, tmp_path, capsys):
    (tmp_path / "deck").write_text("4 Choc\n// note\nRéserve\nZorglub", encoding="utf-8")
    call_command("read_list", tmp_path / "deck", "--json")
    assert json.loads(capsys.readouterr().out)["lines"] == [
        {
            "text": "4 Choc",
            "quantity": 4,
            "status": "matched",
            "name": "Shock",
            "set": "m21",
            "section": "main",
        },
        {
            "text": "Zorglub",
            "quantity": 1,
            "status": "unknown",
            "name": None,
            "set": None,
            "section": "sideboard",
        },
    ]
    call_command("read_list", tmp_path / "deck")
    assert "1\u00a0reconnue et 1\u00a0inconnue" in capsys.readouterr().out
    with pytest.raises(CommandError, match="Impossible d’ouvrir"):
        call_command("read_list", tmp_path / "absent")


@pytest.mark.parametrize("row", ["Mur d’épées 4", "Mur d’épées - 4", "Mur d’épées*4", "4Mur d’épées"])
def test_a_bare_number_beside_a_known_name_is_its_quantity_and_a_note_says_so(shock, row):
    reading = read(row)
    [found] = match(reading, Scope())
    assert (found.line.quantity, found.candidates[0].card.name, found.status) == (4, "Mur d’épées", "matched")
    assert row in reading.notes[0]


def test_a_bare_number_stays_in_a_name_or_is_asked_about(shock):
    make_card("Exil 2")
    assert meant("Exil 2\nSbire 3\nMur d’épée 4\nChoc 4 ; Exil 3") == [
        (1, "Exil 2", "matched"), (1, "Sbire 3", "unknown"), (4, "Mur d’épées", "doubtful"),
        (4, "Choc", "matched"), (3, "Exil", "matched"),
    ]  # fmt: skip
    [numbered] = matches("Krenko, le caïd 138")
    assert (numbered.line.quantity, numbered.status, numbered.sure) == (1, "doubtful", False)
