import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.lists import workbook
from cards.lists.lines import MAX_BYTES, MAX_LINES, Unreadable
from cards.lists.reading import read


def cards(source):
    return [(line.quantity, line.name) for line in read(source).lines]


def xlsx(**pages):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in pages.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    "row",
    ["4 Choc", "4x Choc", "4 x Choc", "4xChoc", "4×Choc", "x4 Choc", "Choc x4", "Choc X 4", "Choc (4)",
     "Choc : 4", "- 4 Choc", "2. Choc x4", "  4\u00a0Choc ", "4\tChoc", "Choc\t4", "4;Choc", "4,Choc"],
)  # fmt: skip
def test_ways_to_write_four_copies(row):
    assert cards(row) == [(4, "Choc")]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("2 Choc (M21) 159", (2, "Choc", "M21", "159", "")),
        ("2 Choc (PLST) M21-159 *F* #!Feu #Vite", (2, "Choc", "PLST", "M21-159", "")),
        ("2x Choc (m21) 159 [Removal] ^Have,#37d67a^", (2, "Choc", "m21", "159", "")),
        ("SB:  2 [DS] Choc", (2, "Choc", "DS", "", "sideboard")),
        ("    2 [] Feu / Glace", (2, "Feu / Glace", "", "", "")),
        ("Choc (M21) x2", (2, "Choc", "M21", "", "")),
        ("2 Xénagos, le fêtard", (2, "Xénagos, le fêtard", "", "", "")),
    ],
)
def test_sets_and_decorations(row, expected):
    [line] = read(row).lines
    assert (line.quantity, line.name, line.edition, line.number, line.section) == expected


def test_headings_choose_the_section_and_blank_lines_do_not():
    reading = read(
        "About\nName Feu\nCommandant\n1 A\n\nDeck\nCréatures (2)\n2 B\n\n3 C\n// note\nRéserve\n4 D"
    )
    assert [(line.name, line.section) for line in reading.lines] == [
        ("A", ""), ("B", ""), ("C", ""), ("D", "sideboard"),
    ]  # fmt: skip
    assert "Créatures (2)" in reading.notes[0]
    assert "// note" in reading.notes[1]


@pytest.mark.parametrize("source", ["-2 Choc", "2.5 Choc", "50000 Choc", "Nom;Qté\nChoc;deux", "Nom;Qté\n;3"])
def test_a_bad_quantity_or_a_missing_name_is_flagged(source):
    [line] = read(source).lines
    assert line.problem


def test_numbers_and_wrappings_from_elsewhere():
    [line] = read('```csv\nNom,Qté,Prix\n,(ex.),(€)\nÎle,"1,200","1,250.5"\n```').lines
    assert (line.quantity, line.extra) == (1200, {"price": "125050"})


def test_mtgo_and_cockatrice():
    dek = (
        '\ufeff<?xml version="1.0"?><Deck><Cards Quantity="3" Sideboard="true" Name="Feu &amp; Eau"/></Deck>'
    )
    cod = """<cockatrice_deck><zone name="main"><card number="2" name="Choc" setShortName="M21"/></zone>
        <zone name="side"><card number="1" name="Exil"/></zone>
        <zone name="tokens"><card number="1" name="Gobelin"/></zone></cockatrice_deck>"""
    lines = read(dek.encode()).lines + read(cod.encode()).lines
    assert [(line.quantity, line.name, line.edition, line.section) for line in lines] == [
        (3, "Feu & Eau", "", "sideboard"), (2, "Choc", "M21", ""), (1, "Exil", "", "sideboard"),
    ]  # fmt: skip


def test_a_collection_tools_columns():
    [line] = read(
        '"sep=,"\nFolder Name,Trade Quantity,Quantity,Card Name,Set Name,Set Code,Card Number,Price Bought\n'
        'Rouge,0,3,"Krenko, le caïd",Magic 2013,M13,138/249,9.99'
    ).lines
    assert (line.quantity, line.name, line.edition, line.number) == (3, "Krenko, le caïd", "M13", "138")
    assert line.extra == {"place": "Rouge"}


@pytest.mark.parametrize(
    ("heading", "cells", "prices"),
    [
        ("Prix", ["150", "2"], ["150", "2"]),
        ("Prix", ["1,50", "2"], ["150", "200"]),
        ("Prix (€)", ["1", "2"], ["100", "200"]),
        ("Prix", ["1 500 PO", "2 €"], ["1500", "200"]),
        ("Prix (PO)", ["1.500", "1,500", "1'200'000", "15,00"], ["1500", "1500", "1200000", "15"]),
        ("Prix (PO)", ["1,50", "2"], [None, "2"]),
        ("Prix", ["1.500", "15"], ["1500", "15"]),
        ("Prix", ["0,125", "1.500", "1.500 PO"], ["12", "150", "1500"]),
        ("Price", ["$1.50", "0.10"], [None, "10"]),
    ],
)
def test_prices_come_out_in_po(heading, cells, prices):
    reading = read(f"Nom;Qté;{heading}\n" + "\n".join(f"Choc;1;{cell}" for cell in cells))
    assert [line.extra.get("price") for line in reading.lines] == prices
    assert bool(reading.notes) == (None in prices)


def test_hidden_stock_is_told_in_either_language_or_by_a_checkbox():
    marks = ["oui", "x", True, "non", "No", False, 0, None]
    lines = read(xlsx(A=[["Nom", "Qté", "Stock caché"], *(["Choc", 1, mark] for mark in marks)])).lines
    assert ["hidden" in line.extra for line in lines] == [True] * 3 + [False] * 5


def test_a_workbook_with_a_title_a_total_and_several_sheets():
    red = [["Cartes"], [], [None, "Nom de la carte", "Qté"], [None, "Choc", 4.0], [], [None, "Total", 4]]
    reading = read(xlsx(Lisez=[["À ranger"]], Rouge=red, Blanc=[["Nombre", "Carte"], ["2", "Exil"]]))
    assert [(line.quantity, line.name) for line in reading.lines] == [(4, "Choc"), (2, "Exil")]
    assert all(word in " ".join(reading.notes) for word in ("Cartes", "Total", "Lisez"))


def test_a_hidden_sheet_is_named_and_not_read():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(Neuf=[["4 Choc"]], Ancien=[["2 Exil"]])))
    book["Ancien"].sheet_state = "hidden"
    book.save(out := io.BytesIO())
    assert cards(out.getvalue()) == [(4, "Choc")]
    assert "Ancien" in read(out.getvalue()).notes[0]


def test_sheets_without_headings_or_quantities():
    assert cards(xlsx(A=[["Choc", 4], ["Exil", 1]])) == [(4, "Choc"), (1, "Exil")]
    assert cards(xlsx(A=[["4 Choc"], ["Exil"]])) == [(4, "Choc"), (1, "Exil")]
    assert cards("Nom\nKrenko, le caïd\nExil") == [(1, "Krenko, le caïd"), (1, "Exil")]
    assert "Aucune colonne" in read("Nom;Combien j’en ai\nChoc;4").notes[0]


def test_tables_side_by_side_are_all_read():
    rows = [
        ["Nom", "Qté", None, "Nom", "Qté", "Prix"],
        ["Choc", 4, None, "Île", 12, 5],
        [None] * 3 + ["Exil", 2],
    ]
    assert cards(xlsx(A=rows)) == [(4, "Choc"), (12, "Île"), (2, "Exil")]
    assert cards("Qté;Carte;Qté;Carte\n4;Choc;12;Île\n2;Exil") == [(4, "Choc"), (2, "Exil"), (12, "Île")]


def test_a_second_column_of_names_with_no_quantity_of_its_own_is_named_and_not_read():
    reading = read("Nom;Nom;Qté\nChoc;Shock;4")
    assert [(line.quantity, line.name) for line in reading.lines] == [(4, "Choc")]
    assert "colonne 2" in reading.notes[0]


@pytest.mark.parametrize("source", ["Qté;Créature\n4;Choc", "Mon deck\nÉdition;Sortilège;Qté\nM21;Choc;4"])
def test_names_are_found_under_an_unusual_heading(source):
    assert cards(source) == [(4, "Choc")]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_legacy_encodings(encoding):
    assert cards("2 Épée flamboyante\n1 Île".encode(encoding)) == [(2, "Épée flamboyante"), (1, "Île")]


def test_text_encoded_twice():
    assert cards("2 Épée d’or".encode().decode("cp1252").encode()) == [(2, "Épée d’or")]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (lambda: b" \n", "aucune carte"),
        (lambda: b"%PDF-1.7", "pas une liste"),
        (lambda: bytes(range(256)), "pas une liste"),
        (lambda: b"\xd0\xcf\x11\xe0", "abîmé"),
        (lambda: zipped({"content.xml": ""}), "abîmé"),
        (lambda: zipped({"Index/Document.iwa": ""}), "Numbers"),
        (
            lambda: "idProduct;groupCount;price;condition\n265535;4;0.02;NM\n5510;1;0.5;EX",
            "numéros d’article",
        ),
        (lambda: '{"data": [', "JSON est abîmé"),
        (lambda: xlsx(A=[["Choc"]])[:-99], "abîmé"),
        (lambda: zipped({"xl/a.xml": bytes(workbook.MAX_UNPACKED + 1)}), "Décompressé"),
        (lambda: b"<Deck>\n<Cards Name='Choc'", "ligne 2"),
        (lambda: b'<!DOCTYPE d [<!ENTITY a "aa">]><Deck><Cards Name="&a;"/></Deck>', "ni un deck"),
        (lambda: 'Nom;Qté\n"Choc;4\nExil;1', "Ligne 2"),
        (lambda: "Quantité,Édition\n4,M21", "pas de colonne"),
        (lambda: b"a" * (MAX_BYTES + 1), "16 Mo"),
        (lambda: b"1 Choc\n" * (MAX_LINES + 99), "lignes"),
    ],
)
def test_refusals_name_their_cause(source, reason):
    with pytest.raises(Unreadable, match=reason):
        read(source())


NAMES = [
    "Choc",
    "Épée flamboyante",
    "Œuf d’or",
    "Krenko, le caïd",
    "Feu // Glace",
    'Kong "le dormeur"',
    "+2 Masse",
]
decks = st.lists(st.tuples(st.integers(1, 999), st.sampled_from(NAMES)), min_size=1, max_size=8)
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
line_ends = st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \r\n"])


@given(
    decks,
    st.sampled_from(["{} {}", "{}x {}", "{1} x{0}", "{} {} (M21) 12", "{} [DS] {}"]),
    encodings,
    line_ends,
)
def test_any_text_list_reads_the_same(deck, layout, encoding, end):
    assert cards(end.join(layout.format(*card) for card in deck).encode(encoding)) == deck


@given(decks, st.sampled_from(",;\t|"), st.permutations(range(3)), st.booleans(), encodings, line_ends)
def test_any_csv_reads_the_same(deck, separator, order, titled, encoding, end):
    rows = [("Quantité", "Nom", "État"), ("", "", "")]
    rows += [(str(quantity), '"{}"'.format(name.replace('"', '""')), "bon") for quantity, name in deck]
    text = end.join(["Ma boîte, en mai"] * titled + [separator.join(row[i] for i in order) for row in rows])
    assert cards(text.encode(encoding)) == deck


@given(
    st.binary() | st.text() | st.lists(st.sampled_from(["Nom", "Prix", "Qté", *';,"\n\t4x <'])).map("".join)
)
def test_anything_is_read_or_refused(source):
    try:
        lines = read(source).lines
    except Unreadable as refusal:
        assert str(refusal).endswith((".", ")"))
    else:
        assert all(line.name and "\0" not in line.text and 0 <= line.quantity <= 9999 for line in lines)


def test_a_sheet_named_after_the_side_holds_the_side():
    book = xlsx(Deck=[["Nom", "Qté"], ["Choc", 3]], Réserve=[["Nom", "Qté"], ["Exil", 2]])
    assert [(line.name, line.section) for line in read(book).lines] == [("Choc", ""), ("Exil", "sideboard")]
