from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.urls import reverse

from campaigns.actions import set_house_rules
from characters.collection.forms import GiveForm
from characters.models import Character, Deck
from rulebook.house import HouseRules
from tables import prose
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, make_deck

BASE = "Orlo ment.\nLe phare est éteint.\nFin."


@pytest.mark.parametrize(
    ("theirs", "mine", "both"),
    [
        (f"Début. {BASE}", f"{BASE} Suite.", f"Début. {BASE} Suite."),
        (f"{BASE}\nEux.", f"{BASE}\nMoi.", f"{BASE}\nEux.\nMoi."),
        (
            BASE.replace("éteint", "rouge"),
            BASE.replace("éteint", "vert"),
            BASE.replace("éteint", "rouge / vert"),
        ),
        (BASE.replace("Orlo ment.\n", ""), f"{BASE} 🐉", "Le phare est éteint.\nFin. 🐉"),
        (f"{BASE} Pareil.", f"{BASE} Pareil.", f"{BASE} Pareil."),
        (f"{BASE} Pareil", f"{BASE} Pareil ici", f"{BASE} Pareil ici"),
        (BASE.replace("Orlo", "50"), BASE.replace("Orlo", "500"), BASE.replace("Orlo", "50 / 500")),
        (BASE.replace("Orlo", "Anatole"), BASE.replace("Orlo", "Ana"), BASE.replace("Orlo", "Anatole / Ana")),
        ("Orlo ment.\nFin.", BASE.replace("éteint", "éteint hier"), BASE.replace("éteint", "éteint hier")),
        (
            BASE.replace("phare", "feu"),
            BASE.replace("Le phare est éteint", "Nuit"),
            BASE.replace("phare est éteint", "feu est éteint / Nuit"),
        ),
    ],
)
def test_keeping_both_merges_against_the_common_text(theirs, mine, both):
    assert prose.merge(BASE, theirs, mine) == both


def test_back_from_the_second_step_and_a_change_of_class_lose_nothing(cast):
    create = reverse("characters:create", args=[cast.campaign.pk])
    identity = {"name": "Ysolde", "race": "Humain", "classes": "Chevalier"}
    cast.owner.post(create, identity)
    hero = Character.objects.get()
    assert 'value="Ysolde"' in cast.owner.read(create)
    points = {"charisma": 6, "will": 1, "intellect": 1, "luck": 1, "dexterity": 1}
    cast.owner.post(
        reverse("characters:points", args=[hero.pk]), {**points, "force": 1, "defence": 0, "weight": "light"}
    )
    assert cast.owner.post(create, {**identity, "classes": "Sorcier"}).status_code == 200
    assert Character.objects.values(*points, "classes", "weight").get() == {
        **points,
        "classes": ["Sorcier"],
        "weight": "light",
    }


def test_a_first_list_goes_to_the_deck_and_a_reserve_moves_at_once(cast):
    hero = make_character(cast, cast.owner)
    deck = arrange(cast, lambda rec: rec.create(Deck(character=hero, name="Deck principal")))
    assert GiveForm(None, hero).initial == {"to": str(deck.pk), "origin": "start", "in_hand": True}
    give(cast, hero, make_card("Choc"), 30)
    give(cast, hero, make_card("Mule"), 3)
    assert "Tout ajouter" in cast.owner.read(reverse("characters:deck", args=[deck.pk]))
    assert cast.owner.post(reverse("characters:deck_fill", args=[deck.pk]) + "?q=choc").status_code == 200
    assert hero.copies.filter(decks=[deck.pk]).count() == 30


def test_a_characters_list_tells_deck_reserve_and_barda_apart(cast):
    hero = make_character(cast, cast.owner)
    make_deck(cast, hero, in_skill=1, lands=1)
    give(cast, hero, make_card("Choc"))
    give(cast, hero, make_card("Épée", "{1}", "Artifact"), zone="barda")
    blocks = cast.owner.read(reverse("characters:export_cards", args=[hero.pk])).split("\n\n")
    assert [(block.split()[0], block.split()[2]) for block in blocks] == [
        ("Deck", "Automate"),
        ("Réserve", "Choc"),
        ("Barda", "Épée"),
    ]


def test_a_backup_overwrites_no_other_zip(cast, tmp_path):
    with ZipFile(tmp_path / "photos.zip", "w") as photos:
        photos.writestr("manifest.json", '{"name": "une extension"}')
    before = (tmp_path / "photos.zip").read_bytes()
    with pytest.raises(Exception, match="n’est pas une sauvegarde"):
        call_command("backup", tmp_path / "photos.zip")
    assert (tmp_path / "photos.zip").read_bytes() == before
    for _ in range(2):
        call_command("backup", tmp_path / "sauvegarde.zip")


def test_the_general_rules_call_a_default_a_default(cast):
    set_house_rules(cast.mj.actor, campaign=cast.campaign, rules=HouseRules(upkeep=35))
    general = cast.owner.read("/regles/?article=ajustements")
    assert "Valeur par défaut" in general and "Règle maison" not in general
    assert reverse("campaign_rules", args=[cast.campaign.pk]) in cast.owner.read("/regles/")
