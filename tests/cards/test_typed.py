import pytest
from django.urls import reverse

from cards import costs, subtypes
from cards.actions import typed
from cards.models import Card, Printing
from tests.support.cards import make_card

FORM = {"name": "Sceau secret", "mana_cost": "1r", "type_line": "Rituel", "rarity": "rare", "price": "1,50 €"}


@pytest.mark.parametrize(
    ("text", "cost", "value", "colours"),
    [
        ("1R", "{1}{R}", 2, "R"),
        ("{10}{g}{W}", "{10}{G}{W}", 12, "WG"),
        ("x 2/u W/B g/p", "{X}{2/U}{W/B}{G/P}", 4, "WUBG"),
        ("2W/U", "{2}{W/U}", 3, "WU"),
        ("", "", 0, ""),
    ],
)
def test_costs(text, cost, value, colours):
    assert (costs.normalise(text), costs.value(cost), costs.colours(cost)) == (cost, value, colours)


@pytest.mark.parametrize("text", ["2V", "rouge", "1/", "-1", "1234"])
def test_what_is_not_a_cost(text):
    with pytest.raises(ValueError, match=text):
        costs.normalise(text)


@pytest.mark.parametrize(
    ("line", "types", "found"),
    [
        ("Créature légendaire : gobelin et guerrière", ["creature"], ["Goblin", "Warrior"]),
        ("Artifact Creature — Golem", ["artifact", "creature"], ["Golem"]),
        ("creature-artefact - grand serpent, zorglub", ["creature", "artifact"], ["Serpent", "Zorglub"]),
        ("Créature elfe", ["creature"], ["Elf"]),
        ("Équipement", ["artifact"], ["Equipment"]),
        ("EPHEMERE", ["instant"], []),
        ("Carte de plan : Ravnica", ["plane"], []),
    ],
)
def test_type_lines(db, line, types, found):
    card = make_card(type_line=line).card
    assert (card.types, card.subtypes) == (types, found)


@pytest.mark.parametrize(
    ("text", "kinds", "made"),
    [
        ("{T} : Ajoutez {R} ou {W}.", [], "WR"),
        ("{B}, {T}: Add CC. Draw a card.", ["Forest"], "GC"),
        ("Ajoutez un mana de la couleur de votre choix.", [], "WUBRG"),
        ("{R} : Piochez.", [], ""),
    ],
)
def test_mana_made(text, kinds, made):
    assert typed.mana_made(text, kinds) == made


def test_every_subtype_translates_back():
    assert [word for word in subtypes.FRENCH if subtypes.english(subtypes.french(word)) != word] == []


def test_typing_in_correcting_and_archiving(cast):
    for _ in range(2):
        assert cast.mj.post(reverse("cards:create_typed"), FORM, key="same").status_code == 200
    printing = Printing.objects.get(card__owner=cast.mj.user)
    assert (printing.price, printing.rarity, printing.card.colours) == (150, "rare", "R")

    save = reverse("cards:save_typed", args=[printing.pk])
    assert "mana_cost" in cast.mj.post(save, {**FORM, "mana_cost": "2 verts"}).json()["errors"]
    assert "name" in cast.mj.post(save, {**FORM, "name": "?!"}).json()["errors"]
    cast.mj.post(save, {**FORM, "name": "Glyphe", "colours": "G", "plane": "theros", "text": "Vol, flash"})
    printing = Printing.objects.get(pk=printing.pk)
    assert (printing.plane, printing.card.colours, printing.card.keywords) == (
        "Theros",
        "RG",
        ["Flash", "Flying"],
    )
    browse = reverse("cards:browse")
    assert "Glyphe" not in cast.mj.read(browse, {"q": "sceau"})

    for data, offered in (({}, False), ({"restore": 1}, True)):
        cast.mj.post(reverse("cards:archive_typed", args=[printing.pk]), data)
        assert ("Glyphe" in cast.mj.read(browse, {"q": "gly"})) == offered
        assert "Glyphe" in cast.mj.read(reverse("cards:typed"))


def test_a_typed_in_card_stays_its_owners(cast):
    secret = make_card("Sceau secret", owner=cast.mj.user)
    detail = reverse("cards:detail", args=[secret.pk])
    assert "Modifier" in cast.mj.read(detail) and "Modifier" not in cast.owner.read(detail)
    assert cast.outsider.get(detail).status_code == 404
    assert "Sceau" not in cast.outsider.read(reverse("cards:typed"))
    assert cast.owner.post(reverse("cards:create_typed"), FORM).status_code == 404
    for person in (cast.owner, cast.outsider):
        assert "Sceau" not in person.read(reverse("cards:browse"))
        assert person.get(reverse("cards:edit_typed", args=[secret.pk])).status_code == 404
        for route in ("cards:save_typed", "cards:archive_typed"):
            assert person.post(reverse(route, args=[secret.pk]), FORM).status_code == 404
    assert Card.objects.get(typed_in=True).type_line == secret.card.type_line
