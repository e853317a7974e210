"""Who sees what on a sheet. Every secret is planted, and seen by the MJ, before its absence is asserted."""

import pytest
from django.urls import reverse

from characters.models import Writings
from rulebook.terms import Zone
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character
from tests.support.sheets import at, post

PUBLIC = {"Ysolde", "Boiteuse", "Lance de frêne", "Joute", "Dame du gué", "Ravnica", "Capacité numéro 1"}
BELONGINGS = {"4\u00a0321", "Née sous un pont", "Tante Orla", "Capacité numéro 4", "Pas de côté", "Zendikar"}
XP = "9\u00a0876"
PRIVATE = {"Trahir le duc", "Penser au pain", "Hantée", "Bague volée", "Fiole volée", "Crochetage", XP}
MJ = {"Fille du duc", "Maudite"}


@pytest.fixture
def hero(cast):
    hero = make_character(cast, cast.owner, gold=4321, xp=9876)
    texts = {"history": "Née sous un pont", "mission": "Trahir le duc", "notes": "Penser au pain"}
    Writings.objects.filter(pk=hero.pk).update(mj_notes="Fille du duc", **texts)
    for name, visibility in [("Boiteuse", "party"), ("Hantée", "owner"), ("Maudite", "mj")]:
        post(cast.mj, "conditions", hero, {"name": name, "visibility": visibility})
    post(cast.mj, "titles", hero, {"name": "Dame du gué"})
    post(cast.mj, "reputation", hero, {"plane": "Ravnica", "points": 2})
    post(cast.owner, "contacts", hero, {"name": "Tante Orla", "plane": "Ravnica"})
    for name, fields in {
        "Lance de frêne": {"zone": Zone.BARDA, "skills": "Joute", "attack": 1},
        "Bague volée": {"zone": Zone.BARDA, "skills": "Crochetage", "attack": 1, "secret": True},
        "Pas de côté": {"plane": "Zendikar"},
        "Fiole volée": {"plane": "Zendikar", "secret": True},
    }.items():
        give(cast, hero, make_card(name, "{1}", "Artifact"), characteristic="dexterity", **fields)
    return hero


def seen(person, hero, pages=None):
    pages = pages or [
        *(at(name, hero) for name in ("sheet", "print", "token_card", "knowledge", "story")),
        *(at("sheet", hero, f"volet={part}") for part in ("parcours", "notes", "plus")),
        *(at("sum", hero, f"de={key}") for key in ("dexterity", "attack", "life", "deck")),
        at("knowledge", hero, "sujet=plane:Zendikar"),
        *(reverse(name, args=[hero.campaign_id]) for name in ("characters:party", "characters:tokens")),
        reverse("campaigns:journal", args=[hero.campaign_id]),
    ]
    text = "".join(person.get(page).content.decode() for page in pages)
    words = PUBLIC | BELONGINGS | PRIVATE | MJ
    return {word for word in words if word in text}


def test_each_reader_sees_their_share(cast, hero):
    assert seen(cast.mj, hero) == PUBLIC | BELONGINGS | PRIVATE | MJ
    assert seen(cast.owner, hero) == PUBLIC | BELONGINGS | PRIVATE
    assert seen(cast.teammate, hero) == PUBLIC
    assert seen(cast.outsider, hero) == seen(cast.anonymous, hero) == set()


def test_open_sheets_show_belongings_and_nothing_more(cast, hero):
    arrange(cast, lambda rec: rec.set(cast.campaign, house_rules={"open_sheets": True}))
    assert seen(cast.teammate, hero) == PUBLIC | BELONGINGS


def test_a_mission_can_be_made_known(cast, hero):
    post(cast.mj, "show_mission", hero, {"shown": "on"})
    assert seen(cast.teammate, hero, [at("sheet", hero, "volet=notes")]) == {"Ysolde", "Trahir le duc"}


def test_the_sheet_that_the_mj_prints_can_be_handed_to_its_player(cast, hero):
    assert seen(cast.mj, hero, [at("print", hero)]) == PUBLIC | BELONGINGS | PRIVATE


def test_a_teammates_token_picture_does_not_depend_on_locked_abilities(cast):
    hero = make_character(cast, cast.owner)

    def pictures():
        return [person.get(at("token_image", hero)).content for person in (cast.owner, cast.teammate)]

    own, teammates = pictures()
    rewritten = [hero.token_abilities[0], *[{"cost": "-9", "text": "Autre chose."}] * 3]
    arrange(cast, lambda rec: rec.set(hero, token_abilities=rewritten))
    new_own, new_teammates = pictures()
    assert new_own != own
    assert new_teammates == teammates
    assert cast.teammate.get(at("token_preview", hero)).status_code == 404
