"""Lists as other tools lay them out. The catalogue tells a name from a set, a number or a remark."""

import io
import json

import pytest
import xlwt
from odf import opendocument, table, text

from cards.access import Scope
from cards.lists.matching import match
from cards.lists.names import Names
from cards.lists.reading import read
from cards.models import Edition
from tests.support.cards import make_card, reprint


@pytest.fixture(autouse=True)
def catalogue(db):
    shock = make_card("Choc", name_en="Shock", set_code="aaa", set_name="Les Origines", number="1")
    reprint(shock, set_code="m21", set_name="Core Set 2021", number="158")
    reprint(shock, set_code="m21", set_name="Core Set 2021", number="159")
    make_card("Exil", set_code="aaa", number="2")
    make_card("Combinaison (usée)", set_code="m21", number="3")
    Edition.objects.all().delete()
    Edition.objects.bulk_create([Edition("aaa", "Les Origines"), Edition("m21", "Core Set 2021")])


def understood(source):
    reading = read(source, Names(Scope()))
    matches = match(reading, Scope())
    assert {found.status for found in matches} == {"matched"}, matches
    rows = [(m.line.quantity, m.candidates[0].card.name, m.line.section) for m in matches if m.line.quantity]
    return rows, matches[0].candidates[0], " ".join(reading.notes)


@pytest.mark.parametrize(
    "row",
    ["3 Choc|M21|1", "3 Shock+|M21", "3 [M21:159] Choc", "3 Choc [M21:159]", "3x Choc (m21) 159 [Burn]",
     "3 Choc (Core Set 2021)", "3 Choc [Core Set 2021] 159", "3 Choc (Showcase) (M21)", "3 Choc [Burn] (M21)",
     "3 Choc (M21) 159 # à revoir", "3 Choc (M21) #159 *F*", "3 Choc M21 159", "3 Choc - Core Set 2021",
     "3 Choc (M21 159)", "Choc (3) (M21)", "3 Choc <showcase> [M21] (F)", "3 Grand Fracas // Choc (M21) 159"],
)  # fmt: skip
def test_a_set_is_found_wherever_it_is_written(row):
    rows, printing, _ = understood(row)
    assert (rows, printing.set_code) == ([(3, "Choc", "")], "m21")
    assert "159" not in row or printing.number == "159"


@pytest.mark.parametrize(
    ("row", "left"),
    [("3 Choc [Ramp]", "Ramp"), ("3 Choc # à revoir", "à revoir"), ("3 Choc // à revoir", "à revoir"),
     ("3 Choc (signée)", "signée"), ("3 Choc (2)", "2")],
)  # fmt: skip
def test_what_is_left_over_is_named(row, left):
    rows, _, notes = understood(row)
    assert rows == [(3, "Choc", "")]
    assert left in notes


def test_brackets_that_belong_to_the_name():
    assert understood("2 Combinaison (usée) (M21) 3")[0] == [(2, "Combinaison (usée)", "")]


def card(name, count):
    return {"quantity": count, "card": {"name": name, "set": "aaa"}}


@pytest.mark.parametrize(
    "source",
    [
        "[metadata]\nName=Feu\nDeck Type=constructed\n[Main]\n3 Choc|M21|2\n[Sideboard]\n2 Exil|AAA|1",
        "NAME:Feu\n3 [M21:159] Choc\nSB: 2 [AAA:2] Exil\nLAYOUT MAIN:(1,1)(CMC,false,50)|([M21:159])",
        "3x Choc (m21) 159 [Burn]\n2x Exil (aaa) 2 [Maybeboard{noDeck}{noPrice},Removal]",
        "Brûlures (3)\n3 x Choc\nNombre total de cartes : 3\nRéserve :\n2 Exil\nJetons\n1 Gobelin",
        'QuantityX,Name,Category\n3x,Choc,Burn\n2x,Exil,"Removal,Maybeboard"',
        "Name,Title,Total Quantity,Add to Quantity,Board\nChoc,,,3,main\nExil,,,2,maybe",
        "Name;Référence;Qté;Sideboard;Maybeboard\nMon deck;Choc;3;false;false\nMon deck;Exil;2;false;true",
        "Card,Qty,Foil Qty,Sideboard\nChoc (Showcase),2,1,0\nExil,0,0,2",
        '<deck><section name="Main"><card qty="3">Choc</card></section>'
        '<section name="Sideboard"><card qty="2">Exil</card></section></deck>',
        '{"data": {"name": "Feu", "mainBoard": [{"count": 3, "name": "Choc"}],'
        ' "sideBoard": [{"count": 2, "name": "Exil"}], "tokens": [{"count": 1, "name": "Gobelin"}]}}',
        json.dumps(
            {"mainboard": {"count": 3, "cards": {"a": card("Choc", 3)}}, "maybeboard": [card("Exil", 2)]}
        ),
        '{"main": {"Choc": 3}, "side": {"Exil": 2}}',
    ],
)
def test_decks_of_other_tools(source):
    assert understood(source)[0] == [(3, "Choc", ""), (2, "Exil", "sideboard")]


@pytest.mark.parametrize(
    "source", ["Choc,M21,159,3\nExil,AAA,2,2", "70412;Rouge;Choc;M21;3\n70413;Blanc;Exil;AAA;2"]
)
def test_columns_without_headings(source):
    rows, printing, _ = understood(source)
    assert (rows, printing.set_code) == ([(3, "Choc", ""), (2, "Exil", "")], "m21")


def test_doubts_about_quantities_are_said():
    assert "« Combien »" in understood("Nom;Combien\nChoc;4")[2]
    assert "Add to Quantity" in understood("Name,Total Quantity,Add to Quantity\nChoc,4,1")[2]
    assert "ligne vide" in understood("60 Choc\n\n15 Exil")[2]


def test_old_excel_and_opendocument_workbooks():
    rows = [["Nom", "Qté"], ["Choc", 3], ["Exil", 2]]
    old, sheet = xlwt.Workbook(), table.Table(name="Cartes")
    page = old.add_sheet("Cartes")
    for y, row in enumerate(rows):
        sheet.addElement(line := table.TableRow())
        for x, value in enumerate(row):
            page.write(y, x, value)
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=str(value)))
    free = opendocument.OpenDocumentSpreadsheet()
    free.spreadsheet.addElement(sheet)
    for book in (old, free):
        book.save(file := io.BytesIO())
        assert understood(file.getvalue())[0] == [(3, "Choc", ""), (2, "Exil", "")]


@pytest.mark.parametrize(
    "table", ["Name,Main,Side\nChoc,3,1\nExil,0,1", "Nom;Deck;Réserve\nChoc;3;1\nExil;;1"]
)
def test_a_column_for_the_deck_and_one_for_the_side_both_count(table):
    assert understood(table)[0] == [(1, "Choc", "sideboard"), (3, "Choc", ""), (1, "Exil", "sideboard")]


def test_a_bad_count_in_the_deck_column_spoils_its_own_line_alone():
    lines = read("Nom,Deck,Réserve\nChoc,n/a,0\nExil,3,0\nChoc,2,0", Names(Scope())).lines
    assert [line.quantity if not line.problem else None for line in lines] == [None, 3, 2]


def test_names_may_stand_under_the_heading_deck():
    assert understood("Qté;Deck\n3;Choc\n2;Exil")[0] == [(3, "Choc", ""), (2, "Exil", "")]


def test_row_numbers_are_no_quantities():
    rows, _, notes = understood("1,Choc,3\n2,Exil,2\n3,Combinaison (usée),4")
    assert [quantity for quantity, _, _ in rows] == [3, 2, 4]
    assert "colonne 1 ne sont pas lus" in notes


@pytest.mark.parametrize("row", ["Prix total : 12,50 €", "Total price: 3.20 USD", "Page 1/2", "[Avatar]"])
def test_a_page_s_furniture_is_set_aside_and_named(row):
    rows, _, notes = understood(f"3 Choc\n2 Exil\n{row}")
    assert (rows, row in notes) == ([(3, "Choc", ""), (2, "Exil", "")], True)
