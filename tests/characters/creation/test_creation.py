import pytest
from django.urls import reverse

from characters import banners
from characters.creation.queries import checklist
from characters.models import Character, Writings
from tables.journal import audit
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, make_deck, running_scenario
from tests.support.sheets import at, post

IDENTITY = {"name": "Ysolde", "race": "Humaine", "classes": "Chevalière"}
ORIGINS = {"colours": ["R", "W"], "home_plane": "dominaria", "tribe": "Bénalia", "weapons": "épée, lance"}
POINTS = {"charisma": 3, "will": 2, "intellect": 2, "luck": 1, "dexterity": 2}
BODY = {"force": 1, "defence": 0, "weight": "medium"}
TOKEN = {"loyalty": 3, "unlocked": 1, "cost0": "+1", "text0": "Ajoutez {R}."}


def begin(cast, person=None, **changes):
    url = reverse("characters:create", args=[cast.campaign.pk])
    assert (person or cast.owner).post(url, IDENTITY | changes).status_code == 200
    return cast.campaign.characters.last()


@pytest.fixture
def draft(cast):
    return begin(cast)


def skills_of(character):
    return [text.replace("\u00a0", " ") for text in character.skills.values_list("text", flat=True)]


def test_a_draft_starts_from_the_house_rules_and_its_race_and_class(cast):
    arrange(cast, lambda rec: rec.set(cast.campaign, house_rules={"start_life": 20, "start_gold": 80}))
    draft = begin(cast)
    assert (draft.life, draft.max_life, draft.hand, draft.gold, draft.xp) == (20, 20, 6, 80, 0)
    assert {name: getattr(draft, name) for name in POINTS} == POINTS
    assert "Montures et manœuvres en selle" in skills_of(draft)
    assert Writings.objects.filter(character=draft).exists()
    assert audit.differences() == []


def test_the_first_step_sent_again_edits_the_draft_and_a_second_character_is_refused(cast):
    url = reverse("characters:create", args=[cast.campaign.pk])
    assert cast.owner.post(url, IDENTITY, key="a").json() == cast.owner.post(url, IDENTITY, key="a").json()
    cast.owner.post(url, IDENTITY | {"name": "Maëlle"})
    assert Character.objects.get().name == "Maëlle"
    Character.objects.update(status="active")
    assert "Un seul personnage" in cast.owner.post(url, IDENTITY).json()["refusal"]
    assert Character.objects.count() == 1


def test_creation_resumes_where_it_stopped(cast, draft):
    mine = reverse("characters:mine", args=[cast.campaign.pk])
    steps = [
        ("origins", ORIGINS),
        ("points", POINTS | BODY),
        ("skills", {}),
        ("token", TOKEN),
        ("story", {}),
    ]
    for name, data in steps:
        assert cast.owner.get(mine).url == at(name, draft)
        assert "Continuer" in cast.owner.read(mine)
        assert post(cast.owner, name, draft, data).status_code == 200
    assert "Proposer au MJ" in cast.owner.read(mine)
    assert (draft.colours, draft.home_plane) == ("WR", "Dominaria")


def test_changing_class_proposes_again_and_keeps_what_the_player_wrote(cast, draft):
    post(cast.owner, "skill", draft, {"text": "Héraldique"})
    post(cast.owner, "identity", draft, IDENTITY | {"classes": "Sorcière"})
    assert (draft.intellect, draft.force) == (3, 0)
    assert "Héraldique" in skills_of(draft)
    assert "Montures et manœuvres en selle" not in skills_of(draft)
    post(cast.owner, "points", draft, POINTS | BODY)
    post(cast.owner, "origins", draft, ORIGINS | {"art": "Feu"})
    assert (draft.intellect, draft.force) == (2, 1)
    assert "Sorts et créatures de son art : Feu" in skills_of(draft)


@pytest.mark.parametrize(
    ("identity", "changes", "field"),
    [
        ({}, {"tribe": ""}, "tribe"),
        ({"classes": "Shamane"}, {}, "art"),
        ({}, {"weapons": "épée, lance et arc"}, "weapons"),
        ({}, {"colours": []}, "colours"),
    ],
)
def test_each_follow_up_is_asked(cast, identity, changes, field):
    draft = begin(cast, **identity)
    assert list(post(cast.owner, "origins", draft, ORIGINS | changes).json()["errors"]) == [field]


@pytest.mark.parametrize(
    ("step", "data"),
    [
        ("identity", IDENTITY | {"classes": "Moine, Ninja"}),
        ("origins", ORIGINS | {"colours": ["W", "U", "B"]}),
        ("points", POINTS | BODY | {"luck": 2}),
        ("points", POINTS | BODY | {"force": 3}),
        ("token", TOKEN | {"loyalty": 5}),
    ],
)
def test_a_rule_stops_the_player_and_warns_the_mj(cast, draft, step, data):
    refused = post(cast.owner, step, draft, data, force=True)
    assert (refused.status_code, refused.json()["confirm"]) == (409, "")
    assert post(cast.mj, step, draft, data).json()["confirm"]
    assert post(cast.mj, step, draft, data, force=True).status_code == 200


def test_acceptance_opens_a_deck_and_closes_the_steps(cast, draft):
    entry_undo = post(cast.owner, "skill", draft, {"text": "Héraldique"}).json()["undo"]
    post(cast.owner, "origins", draft, ORIGINS)
    post(cast.owner, "submit", draft)
    [banner] = banners.banners(cast.mj.get(at("sheet", draft)).context["viewer"])
    assert banner.url == at("sheet", draft)
    assert cast.teammate.get(at("sheet", draft)).status_code == 404
    assert "Ysolde" not in cast.teammate.read(reverse("campaigns:journal", args=[cast.campaign.pk]))
    assert post(cast.owner, "accept", draft).status_code == 404

    post(cast.mj, "accept", draft)
    assert (draft.status, draft.decks.count()) == ("active", 1)
    for step, data in [("identity", IDENTITY), ("points", POINTS | BODY), ("token", TOKEN)]:
        assert cast.owner.get(at(step, draft)).url == at("sheet", draft)
        assert post(cast.owner, step, draft, data).status_code == 409
    assert post(cast.owner, "skill", draft, {"text": "Tout"}).status_code == 409
    assert post(cast.owner, "write", draft, {"field": "mission", "text": "Respirer"}).status_code == 404
    assert post(cast.owner, "discard", draft).status_code == 409
    assert cast.owner.post(entry_undo).status_code == 409
    assert audit.differences() == []


def test_bonus_and_malus_apply_and_can_be_withdrawn(cast):
    draft = begin(cast, race="Gobelin")
    assert "Race très répandue" in cast.mj.read(at("sheet", draft))
    post(cast.mj, "boons", draft, {"effect": "less_life", "reason": "Race très répandue"})
    post(cast.mj, "boons", draft, {"effect": "less_hand"})
    assert (draft.life, draft.max_life, draft.hand) == (12, 12, 5)
    assert cast.mj.get(at("sheet", draft)).context["suggestions"] == []
    assert "title" in post(cast.mj, "boons", draft, {"effect": "title"}).json()["errors"]
    post(cast.mj, "boons", draft, {"effect": "title", "title": "Amie des loups"})
    assert draft.titles.get().name == "Amie des loups"
    post(cast.mj, "boons", draft, {"remove": draft.boons.first().pk})
    assert (draft.life, draft.max_life, draft.upgrades) == (15, 15, {})
    assert post(cast.owner, "boons", draft, {"effect": "more_life"}).status_code == 404
    assert audit.differences() == []


def test_the_checklist_names_what_is_missing(cast):
    hero = make_character(cast, cast.owner, home_plane="Dominaria", tribe="Bénalia")
    other = make_character(cast, cast.teammate, "Brann")
    charm = make_card("Serment", "{W}", "Enchantment")
    give(cast, other, charm, 6, characteristic="will")

    def missing():
        checks = checklist.of([hero, other], cast.campaign.rules)[hero.pk]
        return [check.label for check in checks if not check.passed]

    assert missing() == ["Mission", "Deck légal", "Cartes de caractéristique", "Cartes du plan d’origine"]
    make_deck(cast, hero)
    Writings.objects.filter(pk=hero.pk).update(mission="Retrouver son frère")
    give(cast, hero, charm, 5, characteristic="luck", plane="Dominaria")
    assert missing() == ["Cartes de caractéristique"]
    give(cast, hero, charm, characteristic="luck")
    assert missing() == []


def test_a_retired_character_is_kept_and_frees_its_seat(cast):
    hero = make_character(cast, cast.owner)
    post(cast.owner, "retire", hero)
    assert hero.status == "retired"
    assert "Tes anciens personnages" in cast.owner.read(reverse("characters:mine", args=[cast.campaign.pk]))
    assert "À la retraite" in cast.teammate.read(at("sheet", hero))
    post(cast.owner, "discard", begin(cast, name="Essai"))
    successor = begin(cast, name="Brann")
    discarded = Entry.objects.get(kind="characters.discard")
    assert cast.owner.post(reverse("tables:undo", args=[discarded.pk])).status_code == 409
    assert post(cast.mj, "bring_back", hero).status_code == 409
    post(cast.owner, "discard", successor)
    post(cast.mj, "bring_back", hero)
    assert hero.status == "active"
    assert audit.differences() == []


def test_only_the_mj_ends_a_character_during_a_scenario(cast):
    hero = make_character(cast, cast.owner)
    running_scenario(cast, hero)
    assert post(cast.owner, "retire", hero).status_code == 409
    assert post(cast.owner, "die", hero).status_code == 404
    undo = post(cast.mj, "die", hero).json()["undo"]
    assert hero.status == "dead"
    cast.mj.post(undo)
    hero.refresh_from_db()
    assert hero.status == "active"


def test_the_mj_runs_a_character_then_hands_it_to_a_player(cast):
    draft = begin(cast, cast.mj)
    assert draft.seat is None
    assert post(cast.mj, "assign", draft, {"seat": cast.outsider.seat.pk}).status_code == 422
    post(cast.mj, "assign", draft, {"seat": cast.owner.seat.pk})
    assert "Couleurs et origines" in cast.owner.read(at("sheet", draft))


def test_sums_start_from_the_house_rules_of_the_day_of_creation(cast, draft):
    arrange(cast, lambda rec: rec.set(cast.campaign, house_rules={"start_life": 20, "start_hand": 7}))
    for key, start in (("life", 15), ("hand", 6)):
        working = cast.owner.get(at("sum", draft, f"de={key}")).context["sum"]
        assert (working.start[1], working.parts) == (start, [])


def test_the_summary_names_the_steps_that_were_skipped(cast):
    draft = begin(cast, race="vampire", classes="moine")
    assert (draft.race, draft.classes) == ("Vampire", ["Moine"])
    post(cast.owner, "origins", draft, ORIGINS)
    assert [check.label for check in cast.owner.get(at("summary", draft)).context["missing"]] == [
        "Jeton écrit"
    ]
