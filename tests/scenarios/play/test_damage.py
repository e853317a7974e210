import pytest

from scenarios.play.actions import wounds
from scenarios.play.queries import wounds as wound_queries
from tables.journal.undo import undo
from tables.models import Entry
from tests.support.characters import arrange
from tests.support.play import errors, fresh, ids, load_dice, refusal, spell, told, url


def deal(cast, **data):
    return cast.mj.post(url("deal", cast.campaign), {"source": "direct", **data})


def forecast(cast, **data):
    return cast.mj.read(url("forecast", cast.campaign), {"source": "direct", **data})


def test_a_technique_adds_force_weapon_and_bonus(cast, evening):
    evening.holds(spell("Lance", "2", "Artefact"), zone="barda", attack=1)
    page = forecast(cast, source="technique", attacker=evening.ysolde.pk, technique="1")
    assert "force 1 + arme 1 + technique 1 = puissance 3" in page
    assert ">D10<" in page


@pytest.mark.parametrize(
    ("data", "die"),
    [
        ({"source": "spell", "spell": "3", "gear": "2"}, "D12+2"),
        ({"source": "creature", "creature": "2", "power": "9"}, "D8"),
        ({"source": "death", "death": "9"}, "D20+2"),
        ({"source": "creature", "creature": "13"}, "D20+4"),
    ],
)
def test_other_ways_to_build_the_power(cast, evening, data, die):
    page = forecast(cast, **data)
    assert f">{die}<" in page
    assert ("La table s’arrête à 10" in page) == (die == "D20+4")


@pytest.mark.parametrize(
    ("source", "asked"), [("technique", "qui frappe"), ("spell", "dégâts du sort"), ("creature", "la force")]
)
def test_an_empty_attack_asks_for_a_field_that_is_on_screen(cast, evening, source, asked):
    assert asked in forecast(cast, source=source)


def test_the_forecast_gives_the_chance_of_a_knock_out(cast, evening):
    assert ">30\u00a0%<" in forecast(cast, power="8", recipients=ids(evening.brann))


def test_each_target_has_its_armour_and_its_roll(cast, evening, monkeypatch):
    evening.holds(spell("Écu", "2", "Artefact"), zone="barda", defence=3)
    load_dice(monkeypatch, 2, 12)
    deal(cast, power="4", recipients=ids(evening.ysolde, evening.brann))
    assert (fresh(evening.ysolde).life, fresh(evening.brann).life) == (13, 0)
    assert "puissance 1 (4 avant armure) : 2 sur D6" in told(cast.owner)
    assert [blow["critical"] for blow in Entry.objects.get(kind="play.damage").data["blows"]] == [False, True]


def test_armour_can_stop_the_blow(cast, evening):
    deal(cast, power="2", recipients=ids(evening.brann), **{f"armour-{evening.brann.pk}": "2"})
    assert "aucun dégât" in told(cast.teammate)
    assert fresh(evening.brann).life == 15


def test_bad_input_changes_nothing(cast, evening):
    both = ids(evening.ysolde, evening.brann)
    assert "puissance" in errors(deal(cast, recipients=both))[""][0]
    assert "cible" in refusal(deal(cast, power="1"))
    assert "de 1 à 6" in refusal(deal(cast, power="1", recipients=both, **{f"typed-{evening.brann.pk}": "7"}))
    assert fresh(evening.ysolde).life == 15


def test_early_damage_waits_for_its_fight(cast, evening):
    ambush, finale = evening.item("fight", "Embuscade"), evening.item("fight", "Le traître")
    deal(cast, power="3", foe="next", **{"typed-foe": "1"})
    deal(cast, power="3", foe=finale.pk, **{"typed-foe": "7"})
    deal(cast, power="3", foe="npc", **{"typed-foe": "9"})
    assert [wound_queries.pending(cast.campaign, item) for item in (None, ambush, finale)] == [3, 3, 10]
    assert "traître" not in told(cast.owner)

    assert arrange(cast, lambda rec: wounds.consume(rec, cast.campaign, ambush)) == 3
    assert wound_queries.pending(cast.campaign, finale) == 7
    undo(cast.mj.actor, entry=Entry.objects.latest("number"))
    assert wound_queries.pending(cast.campaign, finale) == 10


def test_early_damage_lapses_with_the_scenario(cast, evening):
    deal(cast, power="3", foe="next")
    arrange(cast, lambda rec: rec.set(cast.campaign, in_scenario=False))
    assert wound_queries.pending(cast.campaign) == 0
