import uuid

import pytest
from django.core.management import CommandError, call_command

from cards import basics, planes
from cards.access import Scope
from cards.importing import loading, staging
from cards.models import Card, CardName, Printing
from cards.queries import search
from tables.models import Job
from tests.support.cards import make_card
from tests.support.scryfall import bulk, entry, french

PICTURES = "https://cards.scryfall.io/normal/"


@pytest.fixture
def load(db, tmp_path):
    def load(*entries):
        (tmp_path / "cards").write_bytes(bulk(entries))
        return loading.load(tmp_path / "cards")

    return load


def pictured(name, **fields):
    return {"image_uris": {"normal": PICTURES + name}, **fields}


def imported():
    return Printing.objects.exclude(set_code="")


def everything():
    return [list(model.objects.order_by("pk").values()) for model in (Card, Printing, CardName)]


@pytest.mark.parametrize("order", [1, -1])
def test_both_languages_make_one_printing(load, order):
    entries = [entry(**pictured("en")), french(**pictured("fr")), entry(lang="de", prices={"eur": "9"})]
    load(*entries[::order])
    printing = imported().get()
    card = printing.card
    assert (card.name, card.name_en, card.text, card.text_en) == (
        "Éclaireur des dunes",
        "Dune Scout",
        "Célérité",
        "Haste",
    )
    assert (card.mana_value, card.colours, card.types, card.subtypes) == (
        2,
        "R",
        ["creature"],
        ["Goblin", "Scout"],
    )
    assert (printing.price, printing.plane, printing.image) == (29, "Zendikar", PICTURES + "fr")
    assert [str(printing.scryfall_id), str(printing.scryfall_id_fr)] == [found["id"] for found in entries[:2]]
    assert search.search(Scope(), "eclaireur") == search.search(Scope(), "dune sc") == [printing]


def test_a_placeholder_gives_way_to_the_english_picture(load):
    load(entry(**pictured("en")), french(**pictured("fr", image_status="placeholder")))
    assert imported().get().image == PICTURES + "en"


def test_the_latest_french_name_is_shown_and_all_are_found(load):
    load(french("Guetteur", code="m20", released_at="2019-07-12"), french("Vigie"), french(None, code="m21"))
    assert [found.card.name for found in search.search(Scope(), "vigie")] == ["Guetteur"]


def test_lost_line_breaks_come_back(load):
    load(french(printed_text="Vol (Il vole.)Piochez.{T} : Rien."))
    assert imported().get().card.text == "Vol (Il vole.)\nPiochez.\n{T} : Rien."


def test_faces(load):
    front = {"name": "Day", "printed_name": "Jour", "mana_cost": "{W}", "colors": ["W"], "power": "1"}
    front |= {"type_line": "Creature — Human", "oracle_text": "Wake.", **pictured("front")}
    back = {"name": "Night", "printed_name": "Nuit", "type_line": "Land", "oracle_text": "{T}: Add {B}."}
    on_faces = ("mana_cost", "colors", "power", "oracle_text")
    load(entry("Day // Night", lang="fr", layout="not_yet_known", card_faces=[front, back], without=on_faces))
    (printing,) = search.search(Scope(), "nuit")
    card = printing.card
    assert (card.name, card.mana_cost, card.colours, card.power) == ("Jour // Nuit", "{W}", "W", "1")
    assert (card.types, card.produces, printing.image) == (["creature"], "B", PICTURES + "front")
    assert card.text == "Wake.\n\nNight\n{T}: Add {B}."


def test_a_reversible_card_is_a_printing_of_its_front(load):
    on_faces = ("oracle_id", "type_line", "cmc")
    faces = [entry(), entry()]
    load(
        entry(
            "Dune Scout // Dune Scout", "sld", layout="reversible_card", card_faces=faces, without=on_faces
        ),
        entry(),
    )
    assert [(p.card.name, p.card.mana_value) for p in imported()] == [("Dune Scout", 2)] * 2


def test_what_is_kept(load):
    summary = load(
        entry("Old Gate", "opca", layout="planar", oversized=True, type_line="Plane — New Phyrexia"),
        entry("Only There", lang="ja", rarity="special", type_line="Legendary Artifact Creature — Elf"),
        entry("Token", layout="token"),
        entry("Online", digital=True),
        entry("Keepsake", set_type="memorabilia"),
        entry("Broken", without=["set"]),
        entry("Odd", oracle_id="12"),
    )
    gate, foreign = imported().order_by("card__name")
    assert (gate.card.is_plane, gate.plane, gate.card.subtypes) == (True, "Mirrodin", [])
    assert (foreign.rarity, foreign.card.type_line) == ("rare", "Créature-artefact légendaire : elfe")
    assert "2\xa0fiches illisibles ignorées" in str(summary)


def test_imported_basics_are_the_built_in_cards(load):
    before = basics.land("G")
    load(entry("Forest", oracle_id=str(before.card_id), type_line="Basic Land — Forest"))
    printing = imported().get()
    assert (printing.card, printing.card.name, printing.rarity) == (before.card, "Forêt", "basic")
    assert search.search(Scope(), "foret") == [before]
    assert search.search(Scope(), "foret", prefer_plane="Zendikar") == [printing]


def test_importing_again_updates_prices_and_loses_nothing(load, cast):
    mine = make_card("Dune Scout", owner=cast.mj.user, price=7)
    load(entry(**pictured("en")), french(**pictured("fr")), entry("Gone Since", number="2"))
    expected = everything()
    next(row for row in expected[1] if row["number"] == "1")["price"] = 150
    summary = load(
        entry(prices={"eur": "1.50"}, **pictured("en")), entry("Impostor", oracle_id=str(mine.card_id))
    )
    assert (everything(), summary.new_cards) == (expected, 0)


def test_a_file_that_lacks_known_cards_says_so_and_removes_none(load):
    entries = [entry(f"Scout {number}") for number in range(60)]
    assert "tronqué" not in str(load(*entries))
    assert "n’en contenait que 3," in str(load(*entries[:3]))
    assert imported().count() == 60


def test_forgetting_what_was_sent_changes_nothing(load, monkeypatch):
    entries = [entry(), french("Vigie", code="m20", released_at="2019-07-12"), french(), entry(), french()]
    load(*entries)
    expected = everything()
    Card.objects.filter(name="Vigie").delete()
    monkeypatch.setattr(staging, "_MOST_REMEMBERED", 0)
    monkeypatch.setattr(loading, "_BATCH", 1)
    load(*entries)
    assert everything() == expected


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (bulk([entry(prices={"eur": "5"}), entry("New")])[:-5], "tronqué"),
        (bulk([entry("New"), entry("Nul\0")]), "valeur impossible"),
        (bulk([{"id": str(uuid.UUID(int=1))}]), "aucune carte"),
        (b"", "aucune carte"),
        (None, "vérifie son chemin"),
    ],
    ids=range(5),
)
def test_a_bad_file_leaves_the_catalogue_whole(transactional_db, load, tmp_path, monkeypatch, data, reason):
    load(entry())
    before = everything()
    monkeypatch.setattr(loading, "_BATCH", 1)
    if data is not None:
        (tmp_path / "bad").write_bytes(data)
    with pytest.raises(CommandError, match=reason):
        call_command("import_cards", tmp_path / "bad")
    assert everything() == before
    assert reason in Job.objects.get(state="failed").outcome
    assert load(entry("Next")).new_cards == 1


@pytest.mark.parametrize(
    ("fields", "oddity"),
    [
        ({}, ""),
        ({"promo_types": ["universesbeyond"]}, "universe"),
        ({"security_stamp": "triangle"}, "universe"),
        ({"code": "clb"}, "universe"),
        ({"promo_types": ["playtest"], "set_type": "masters"}, "playtest"),
        ({"layout": "meld", "mana_cost": ""}, "meld"),
        ({"layout": "meld", "all_parts": [{"component": "meld_result", "name": "Dune Scout"}]}, "meld"),
        ({"layout": "meld", "all_parts": [{"component": "meld_result", "name": "Dune Giant"}]}, ""),
    ],
)
def test_cards_that_no_proposal_should_offer_are_marked(load, fields, oddity):
    load(entry(**fields))
    assert imported().get().oddity == oddity


@pytest.mark.parametrize("files", [[(0, 1)], [(1, 0)], [(0,), (1,)], [(1,), (0,)]])
def test_a_reversible_printing_costs_a_card_no_half(load, files):
    whole = entry("Wyrm // Omen", layout="adventure", card_faces=[{"name": "Wyrm"}, {"name": "Omen"}])
    face = {"name": "Wyrm", "oracle_id": whole["oracle_id"], "type_line": "Creature"}
    twice = entry(
        "Wyrm // Wyrm", number="2", layout="reversible_card", card_faces=[face] * 2, without=["oracle_id"]
    )
    for file in files:
        load(*[(whole, twice)[index] for index in file])
    assert {printing.card.name_en for printing in imported()} == {"Wyrm // Omen"}


def test_a_price_refresh_keeps_the_newer_french_name(load):
    old = french("Vieux nom", code="ren", released_at="1995-08-01")
    load(entry(), french("Nom récent"), old)
    load(entry(), old)
    assert imported().first().card.name == "Nom récent"
    load(french("Nom de demain", code="new", released_at="2030-01-01"))
    assert imported().first().card.name == "Nom de demain"


def test_plans_of_promotions_and_bonus_sheets():
    found = [planes.of_set(code) for code in ("pkld", "pmps", "pmic", "sta", "brr", "wot", "otp")]
    assert found == ["Kaladesh", "", "", "Arcavios", "Dominaria", "Eldraine", "Croisetonnerre"]
