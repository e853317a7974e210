import pytest
from django.urls import reverse
from django.utils import timezone

from characters.actions import life as life_actions
from characters.queries import figures
from scenarios.play.actions import presence, scenario
from scenarios.play.queries import presence as presence_queries
from scenarios.prep.models import Scenario
from tables.errors import Forceable, Refusal
from tables.journal import audit
from tables.journal.undo import undo
from tests.support.characters import give, make_character, make_deck
from tests.support.play import Evening, errors, fresh, ids, refusal, spell, told, url


@pytest.fixture
def eve(cast):
    yield Evening(cast, started=False)
    assert audit.differences() == []


def seating(campaign):
    return [
        member.character.name for member in presence_queries.members(fresh(campaign)) if member.participant
    ]


def luck(character):
    return figures.figures([fresh(character)])[character.pk].characteristics["luck"].total


def test_starting_seats_those_present_and_freezes_their_bonuses(cast, eve):
    absent = make_character(cast, None, "Orchis")
    eve.holds(spell("Trèfle"), characteristic="luck")
    assert "aucun deck légal" in cast.mj.read(url("start", eve.scenario))
    cast.mj.post(
        url("begin", eve.scenario), {"recipients": ids(eve.ysolde, eve.brann), f"seat-{eve.brann.pk}": 1}
    )
    eve.holds(spell("Fer à cheval"), characteristic="luck")

    table = fresh(cast.campaign.table)
    assert (table.chapter, table.phase, fresh(cast.campaign).in_scenario) == (eve.scenario.pk, 1, True)
    assert seating(cast.campaign) == ["Brann", "Ysolde"]
    assert (luck(eve.ysolde), fresh(absent).frozen_bonuses) == (2, None)


@pytest.mark.parametrize(("restore", "state"), [(True, "present"), (False, "consumed")])
def test_consumed_barda_comes_back_if_the_mj_allows(cast, eve, restore, state):
    salve = spell("Onguent", "1", "Artefact")
    [consumed] = eve.holds(salve, zone="barda", barda_state="consumed", single_use=True)
    [left] = eve.holds(salve, zone="barda", barda_state="left")
    scenario.start(cast.mj.actor, scenario=eve.scenario, seated=[eve.ysolde], restore=restore)
    assert (fresh(consumed).barda_state, fresh(left).barda_state) == (state, "left")


def test_starting_says_how_to_mend_a_missing_or_illegal_deck(cast, eve):
    make_deck(cast, eve.ysolde, lands=1)
    page = cast.mj.read(url("start", eve.scenario))
    assert reverse("characters:cards", args=[eve.ysolde.pk]) in page
    assert reverse("shops:starter", args=[eve.brann.pk]) in page
    assert reverse("shops:starter", args=[eve.ysolde.pk]) not in page


def test_starting_needs_someone_of_this_campaign(cast, eve):
    for recipients in ([], ids(eve.scenario)):
        assert "recipients" in errors(cast.mj.post(url("begin", eve.scenario), {"recipients": recipients}))
    assert fresh(eve.scenario).state == "draft"


def test_one_scenario_at_a_time(cast, evening):
    other = Scenario.objects.create(campaign=cast.campaign, title="La suite")
    cast.mj.post(url("pause", evening.scenario), {"paused": "1"})
    assert "Termine d’abord" in refusal(
        cast.mj.post(url("begin", other), {"recipients": ids(evening.ysolde)})
    )
    assert "En pause" in cast.owner.read(url("table", cast.campaign))
    cast.mj.post(url("pause", evening.scenario), {"paused": "0"})
    assert fresh(evening.scenario).state == "running"


def test_whatever_happened_since_blocks_undoing_the_start(cast, eve):
    start = scenario.start(cast.mj.actor, scenario=eve.scenario, seated=[eve.ysolde])
    life_actions.change_life(cast.owner.actor, character=eve.ysolde, delta=-3)
    with pytest.raises(Forceable):
        undo(cast.mj.actor, entry=start)

    undo(cast.mj.forcing, entry=start)
    assert (fresh(eve.scenario).state, fresh(cast.campaign).in_scenario) == ("draft", False)
    assert (fresh(eve.ysolde).life, fresh(eve.ysolde).frozen_bonuses) == (15, None)
    scenario.start(cast.mj.actor, scenario=eve.scenario, seated=[eve.brann])
    assert seating(cast.campaign) == ["Brann"]


def test_a_latecomer_freezes_on_joining_and_the_mj_may_excuse_them(cast, evening):
    late = make_character(cast, None, "Orchis")
    give(cast, late, spell("Trèfle"), characteristic="luck")
    cast.mj.post(url("join", evening.scenario), {"character": late.pk})
    assert (evening.place(late).missed_part, fresh(late).frozen_bonuses) == (True, {"luck": ["Trèfle"]})
    assert "déjà là" in refusal(cast.mj.post(url("join", evening.scenario), {"character": late.pk}))

    assert "Orchis" in cast.mj.read(url("seating", evening.scenario))
    cast.mj.post(url("reseat", evening.scenario), {f"seat-{evening.ysolde.pk}": 3})
    assert (seating(cast.campaign), evening.place(late).missed_part) == (["Brann", "Orchis", "Ysolde"], False)


def life(cast, character, delta):
    life_actions.change_life(cast.mj.actor, character=character, delta=delta)


def status(cast, character):
    return next(m.status for m in presence_queries.members(cast.campaign) if m.character == character)


def test_being_carried_lasts_until_healed(cast, evening):
    life(cast, evening.brann, -15)
    carry = url("carry", evening.place(evening.brann))
    assert "Porter Brann" in cast.owner.read(url("table", cast.campaign))
    cast.owner.post(carry, {"carrier": evening.ysolde.pk})
    assert status(cast, evening.brann) == "KO, sur le dos d’Ysolde"

    life(cast, evening.brann, 1)
    assert status(cast, evening.brann) == ""
    life(cast, evening.brann, -1)
    assert status(cast, evening.brann) == "KO"
    cast.owner.post(carry, {"carrier": evening.ysolde.pk})
    assert status(cast, evening.brann) == "KO, sur le dos d’Ysolde"
    cast.owner.post(url("abandon", evening.place(evening.brann)))
    assert status(cast, evening.brann) == "KO, à l’abandon"


def test_one_load_each_weight_permitting(cast, evening):
    giant = make_character(cast, None, "Orchis", weight="extra_heavy")
    scenario.join(cast.mj.actor, scenario=evening.scenario, character=giant)
    for character in (giant, evening.brann):
        life(cast, character, -15)
    ysolde = {"carrier": evening.ysolde.pk}
    assert "trop lourd" in cast.mj.read(url("member", giant))
    assert "ne peut pas soulever" in refusal(cast.owner.post(url("carry", evening.place(giant)), ysolde))
    assert cast.mj.post(url("carry", evening.place(giant)), ysolde, force=True).status_code == 200
    assert "porte déjà" in refusal(cast.owner.post(url("carry", evening.place(evening.brann)), ysolde))
    assert "carrier" in errors(cast.teammate.post(url("carry", evening.place(evening.brann)), ysolde))


def test_planeswalking_ends_the_scenario_and_drops_the_load(cast, evening):
    life(cast, evening.brann, -15)
    place = evening.place(evening.ysolde)
    presence.pick_up(cast.owner.actor, participant=evening.place(evening.brann), carrier=evening.ysolde)
    assert cast.teammate.post(url("planeswalk", place)).status_code == 404
    cast.owner.post(url("planeswalk", place))

    assert "Ysolde transplane" in told(cast.teammate)
    assert status(cast, evening.brann) == "KO"
    assert presence_queries.here(cast.campaign, presence_queries.members(cast.campaign)) == [evening.brann]
    with pytest.raises(Refusal, match="pas là"):
        presence.pick_up(cast.mj.forcing, participant=evening.place(evening.brann), carrier=evening.ysolde)
    assert cast.owner.post(url("bring_back", place), force=True).status_code == 404
    cast.mj.post(url("bring_back", place), force=True)
    assert (fresh(place).planeswalked, fresh(place).missed_part) == (False, True)


def test_a_start_on_the_stroke_of_a_second_still_matches_the_journal(cast, eve, monkeypatch):
    moment = timezone.now().replace(microsecond=400)
    monkeypatch.setattr(timezone, "now", lambda: moment)
    scenario.start(cast.mj.actor, scenario=eve.scenario, seated=[eve.ysolde])
    assert audit.differences() == []
