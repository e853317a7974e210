import pytest

from characters.actions import life
from characters.models import Writings
from scenarios.play.actions import gifts
from scenarios.prep.models import Adversary, Scenario
from shops.actions import shops
from tests.support.cards import make_card
from tests.support.characters import give
from tests.support.lore import at, entry, found, reveal


@pytest.mark.parametrize("text", ["epee", "ÉPÉE", "l’épé", "coeur epee", "Cœur", "eepe", "epee couer"])
def test_case_accents_and_typos_do_not_matter(cast, evening, text):
    entry(cast, "place", "Le Cœur de l’Épée")
    assert found(cast.mj, text)["Le monde"] == ["Le Cœur de l’Épée"]


@pytest.mark.parametrize("text", ["", "a", "!&|:*'(", "\\", "%_", "ß" * 300, "水 🗡"])
def test_any_text_is_only_text(cast, evening, text):
    assert "Le monde" not in found(cast.mj, text)


def test_one_word_finds_everything_that_its_reader_may_read(cast, evening):
    reveal(cast, entry(cast, "npc", "Orlo", text="Il chasse le kraken."))
    entry(cast, "npc", "Maëlle", notes="Elle nourrit le kraken.")
    evening.item("scene", "Le réveil du kraken")
    Scenario.objects.update(notes="Le kraken dort.", telling="Le kraken gagne.")
    Adversary.objects.create(campaign=cast.campaign, title="Les fidèles du Kraken")
    shops.create(cast.mj.actor, campaign=cast.campaign, name="Au Kraken")
    give(cast, evening.ysolde, make_card("Kraken des abysses", "5U", "Créature : kraken"), 2)
    Writings.objects.filter(character=evening.ysolde).update(notes="Fuir le kraken.")
    Writings.objects.filter(character=evening.brann).update(mj_notes="Fils du kraken.")
    gifts.whisper(cast.mj.actor, recipients=[evening.ysolde], text="Un kraken !")
    seen = {role: found(getattr(cast, role), "kraken") for role in ("mj", "owner", "teammate")}
    assert {heading: len(titles) for heading, titles in seen["mj"].items()} == {
        "Le monde": 2,
        "Scènes et scénarios": 2,
        "Boutiques": 1,
        "Notes": 2,
        "Adversaires": 1,
        "Cartes": 1,
        "Journal": 2,
    }
    assert {heading: len(titles) for heading, titles in seen["owner"].items()} == {
        "Le monde": 1,
        "Notes": 1,
        "Cartes": 1,
        "Journal": 1,
    }
    assert seen["teammate"] == {"Le monde": ["Orlo"]}
    assert "Ysolde ×\xa02" in cast.mj.read(at("search", cast.campaign), {"q": "kraken"})
    assert found(cast.teammate, "loyauté")["Règles"]


def test_a_typo_is_never_mended_into_a_secret(cast, evening):
    entry(cast, "npc", "Maëlle")
    assert found(cast.mj, "maele")["Le monde"] == ["Maëlle"]
    assert cast.owner.get(at("search", cast.campaign), {"q": "maele"}).context["results"].corrected == ""


def test_the_journal_filters_by_character_and_kind(cast, evening):
    for character in (evening.ysolde, evening.brann):
        life.change_life(cast.mj.actor, character=character, delta=-1)
        gifts.gold(cast.mj.actor, recipients=[character], amount=5)
    listed = cast.mj.get(at("campaigns:journal", cast.campaign), {"sujet": evening.brann.pk, "sorte": "pv"})
    [item] = listed.context["items"]
    assert item.lines[0].text.endswith("14/15.") and "Brann" in item.lines[0].text
