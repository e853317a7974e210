import pytest
from django.urls import reverse

from characters.collection.actions import tags
from characters.sheet.actions import traits
from rulebook.trials import Difficulty
from scenarios.play.actions import damage, dice, gifts, items, scenario
from scenarios.play.models import Attempt
from scenarios.play.queries import tests
from scenarios.play.queries.damage import Target
from scenarios.prep.actions import items as preparation
from tables.journal.undo import undo
from tables.models import Picture
from tests.support.cards import make_card
from tests.support.characters import give
from tests.support.play import Evening, fresh, load_dice, told, url


@pytest.fixture
def evening(cast):
    return Evening(cast)


def everything(cast, person):
    routes = ("campaigns:journal", "play:table", "play:tv", "characters:party")
    pages = (person.get(reverse(route, args=[cast.campaign.pk])).text for route in routes)
    return " ".join([*pages, told(person)])


@pytest.mark.parametrize("slip", ["whisper", "reveal", "condition"])
def test_an_undone_disclosure_leaves_every_screen_but_the_mjs(cast, evening, slip):
    mj, brann = cast.mj.actor, [evening.brann]
    entry = {
        "whisper": lambda: gifts.whisper(mj, recipients=brann, text="Zqtraître"),
        "reveal": lambda: items.reveal(mj, item=evening.item("npc", "Zqtraître")),
        "condition": lambda: gifts.condition(mj, recipients=brann, name="Zqtraître"),
    }[slip]()
    assert "Zqtraître" in everything(cast, cast.teammate)
    undo(mj, entry=entry)
    assert "Zqtraître" not in everything(cast, cast.teammate)
    assert "Une action a été annulée" in everything(cast, cast.teammate)
    assert "Zqtraître" not in cast.mj.read(url("tv", cast.campaign))
    assert told(cast.mj).count("Zqtraître") == 2


def test_hiding_takes_back_the_words_and_the_picture_even_after_a_renaming(cast, evening):
    item = evening.item("npc", "Zqancien")
    preparation.set_picture(item, b"image")
    picture = Picture.address(fresh(item).picture_id)
    assert cast.owner.get(picture).status_code == 404
    items.reveal(cast.mj.actor, item=item)
    preparation.set_field(item, "title", "Zqnouveau")
    assert cast.owner.get(picture).status_code == 200
    hidden = items.hide(cast.mj.actor, item=item)
    assert "Zq" not in everything(cast, cast.owner)
    assert (cast.owner.get(picture).status_code, cast.mj.get(picture).status_code) == (404, 200)
    undo(cast.mj.actor, entry=hidden)
    assert "Zqancien" in told(cast.owner)


def test_an_etat_or_a_card_made_secret_leaves_the_journal_of_the_others(cast, evening):
    gifts.condition(cast.mj.actor, recipients=[evening.ysolde], name="Zqpeste")
    condition = evening.ysolde.conditions.get()
    traits.change(cast.mj.actor, trait=condition, fields={"visibility": "owner"})
    assert ("Zqpeste" in told(cast.owner), "Zqpeste" in everything(cast, cast.teammate)) == (True, False)
    traits.change(cast.mj.actor, trait=condition, fields={"visibility": "mj"})
    assert "Zqpeste" not in everything(cast, cast.owner)
    copies = give(cast, evening.ysolde, make_card("Zqdague", "{1}", "Artifact"), zone="barda")
    for tag in ({"attack": 1}, {"secret": True}):
        tags.tag(cast.mj.actor, character=evening.ysolde, copies=copies, tags=tag)
    assert ("Zqdague" in told(cast.owner), "Zqdague" in told(cast.teammate)) == (True, False)


def test_a_secret_item_comes_back_in_secret(cast):
    evening = Evening(cast, started=False)
    give(
        cast,
        evening.ysolde,
        make_card("Zqfiole", "{1}", "Artifact"),
        zone="barda",
        secret=True,
        barda_state="consumed",
    )
    scenario.start(cast.mj.actor, scenario=evening.scenario, seated=[evening.ysolde, evening.brann])
    assert ("Zqfiole" in told(cast.owner), "Zqfiole" in told(cast.teammate)) == (True, False)


def test_a_secret_shield_leaves_no_trace(cast, evening, monkeypatch):
    def seen():
        sheet, working = (
            reverse(f"characters:{name}", args=[evening.ysolde.pk]) for name in ("sheet", "sum")
        )
        pages = [sheet, f"{working}?de=defence", f"{working}?de=luck", url("table", cast.campaign)]
        return [cast.teammate.read(page).partition("<main")[2] for page in pages]

    before = seen()
    shield = {"zone": "barda", "secret": True, "defence": 3, "characteristic": "luck"}
    give(cast, evening.ysolde, make_card("Zqécu", "{1}", "Artifact"), **shield)
    assert seen() == before
    load_dice(monkeypatch, 3, 2)
    test = {"characters": [evening.ysolde], "characteristic": "luck", "difficulty": Difficulty("d6")}
    dice.ask(cast.mj.actor, campaign=cast.campaign, **test)
    assert "D6 ≤ 1" in seen()[-1]
    dice.answer(cast.owner.actor, attempts=[Attempt.objects.get()])
    damage.deal(cast.mj.actor, campaign=cast.campaign, power=4, targets=[Target(evening.ysolde, armour=3)])
    assert "il fallait 4" in told(cast.owner) and "avant armure" in told(cast.owner)
    assert "il fallait" not in told(cast.teammate) and "armure" not in told(cast.teammate)


def test_a_secret_bonus_gained_before_the_roll_stays_off_the_board(cast, evening, monkeypatch):
    test = {"characters": [evening.ysolde], "characteristic": "luck", "difficulty": Difficulty("d6")}
    dice.ask(cast.mj.actor, campaign=cast.campaign, **test)
    charm = make_card("Zqcharme", "{1}", "Artifact")
    give(cast, evening.ysolde, charm, zone="barda", secret=True, characteristic="luck")
    load_dice(monkeypatch, 3)
    dice.answer(cast.owner.actor, attempts=[Attempt.objects.get()])
    boards = [tests.boards(cast.campaign, person.seat) for person in (cast.owner, cast.teammate)]
    assert [board.rows[0].odds.value for [board] in boards] == [4, 1]


def test_an_unrevealed_tests_title_is_not_offered_to_the_phones(cast, evening):
    item = evening.item("test", "Zqpiège", characteristic="luck")
    form = cast.mj.get(url("test", cast.campaign, f"?element={item.pk}")).context["form"]
    assert not form["label"].value()
    assert "tout le groupe" in form["label"].help_text
