import pytest
from django.urls import reverse

from cards import operators
from cards.access import Scope
from cards.lists.matching import match
from cards.lists.reading import read
from cards.models import Card, Printing
from cards.queries.search import search
from shops.models import BoxCard
from tests.support.cards import make_card
from tests.support.characters import make_character

RAIDER, WAVE, BLADE = "Pillard têtu", "Vague d’écume", "Lame du guet"


@pytest.fixture(autouse=True)
def cards(db):
    raider = make_card(RAIDER, "1R", "Créature légendaire : gobelin", power="2", set_code="abc", number="90")
    wave = make_card(WAVE, "3UR", "Éphémère", text="Détruisez un œuf.", rarity="rare", name_en="Foam Wave")
    Card.objects.filter(pk=wave.card_id).update(text_en="Destroy an Egg.")
    return raider, wave, make_card(BLADE, "3", "Artefact : équipement", rarity="uncommon")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("gobelins", {RAIDER}), ("Goblin", {RAIDER}), ("t:goblin", {RAIDER}), ("t:ephemere", {WAVE}),
        ("t:Legendary t:creature", {RAIDER}), ("type:équipement", {BLADE}), ("o:DETRUISEZ", {WAVE}),
        ('o:"un oeuf"', {WAVE}), ("o:egg", {WAVE}), ("destroy an", {WAVE}), ("c:r", {RAIDER, WAVE}),
        ("c:ru", {WAVE}), ("c=r", {RAIDER}), ("c:rouge -t:instant", {RAIDER}), ("c:c mv>0", {BLADE}),
        ("c<=r mv>=1", {RAIDER, BLADE}), ("mv<=2 e:abc", {RAIDER}), ("cmc=5", {WAVE}), ("r:rare", {WAVE}),
        ("r>=u", {WAVE, BLADE}), ("e:ABC", {RAIDER}), ("ABC 90", {RAIDER}), ("abc 090", {RAIDER}),
        ("pow>1", {RAIDER}), ("vague c:u", {WAVE}), ("lame t:", {BLADE}), ("c:zz", set()), ("mv<x", set()),
        ("o:(", set()), ("o:\\", set()),
    ],
)  # fmt: skip
def test_subtypes_rules_text_and_operators(text, expected):
    assert {printing.card.name for printing in search(Scope(), text)} == expected


@pytest.mark.parametrize(
    ("text", "name"), [("foam", WAVE), ("ÉPHÉMÈRE", WAVE), ("gobelin", RAIDER), ("r:u", BLADE)]
)
def test_a_shelf_or_a_pile_is_searched_the_same_way(text, name):
    assert [card.name for card in Card.objects.filter(operators.among_few(text))] == [name]


def test_a_slip_in_a_short_french_name_comes_before_english_names_that_start_so():
    for name in ("Choke", "Choking Fog", "Choking Vine", "Choking Dust", "Choked Well"):
        make_card(f"Étouffe {name[-3:]}", name_en=name)
    make_card("Choc", name_en="Shock")
    assert search(Scope(), "chok")[0].card.name == "Choc"
    assert search(Scope(), "choke")[0].card.name_en == "Choke"


def test_a_half_of_a_real_card_comes_before_a_playtest_card():
    Printing.objects.filter(pk=make_card("Fire").pk).update(oddity="playtest")
    real = make_card("Feu // Glace", name_en="Fire // Ice")
    real.card.names.get_or_create(folded="fire")
    assert search(Scope(), "Fire")[0] == real
    assert match(read("Fire"), Scope())[0].candidates == [real]


def test_searching_a_box_and_a_characters_skills(cast, cards):
    hero = make_character(cast, cast.owner, race="Gobelin", colours="R")
    BoxCard.objects.create(owner=cast.mj.user, printing=cards[2], quantity=1)

    def found(person, key):
        answer = person.get(reverse("cards:intake_search", args=[cast.campaign.pk]), {"among": key}).json()
        return {card["name"] for card in answer["cards"]}

    def offered(person):
        return [
            key
            for _, key in person.get(reverse("cards:intake_among", args=[cast.campaign.pk])).json()["rows"]
        ]

    assert found(cast.mj, "box") == {BLADE}
    assert RAIDER in found(cast.owner, f"skill:{hero.pk}") - {WAVE} == found(cast.mj, f"skill:{hero.pk}")
    assert offered(cast.mj) == ["box", *offered(cast.owner)]
    assert offered(cast.teammate) == []


@pytest.mark.parametrize(
    ("text", "named"),
    [("kw:flying lame", "kw:flying"), ("r:foo", "r:foo"), ("c:azorius", "c:azorius"),
     ("t:elf or t:goblin", "or"), ("t:elf c:", None), ("Cercle de protection: rouge", None),
     ("t:elf mine d’or", None)],
)  # fmt: skip
def test_a_term_that_is_not_understood_is_named(cast, text, named):
    complaint = operators.complaint(text)
    assert (f"«\xa0{named}\xa0»" in complaint) if named else not complaint
    assert ("ne comprend pas" in cast.mj.read(f"{reverse('cards:browse')}?q={text}")) == bool(named)
