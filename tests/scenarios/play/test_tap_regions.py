"""A tap on PV or a purchase redraws only the party and the journal of the play screens, and
only the PV of the sheet."""

import re

import pytest
from django.urls import reverse

from characters.actions import holdings
from characters.models import Copy
from scenarios.play.actions import dice
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, running_scenario
from tests.support.combat import Battle
from tests.support.play import url
from tests.support.shops import make_shop, stock

COUNTERS = re.compile(r'<section [^>]*id="(?:desk-party|party|latest)".*?</section>', re.DOTALL)
ELSEWHERE = re.compile(r'<meta name="csrf".*?>|<header id="vitals".*?</header>', re.DOTALL)
SCREENS = [("mj", "screen", "desk-party latest"), ("owner", "table", "party latest")]


def drawn(person, address, regions=""):
    """The counters, and the rest of the page."""
    page = person.get(address, headers={"X-Live": regions}).content.decode()
    return [part.split() for part in COUNTERS.findall(page)], ELSEWHERE.sub(
        "", COUNTERS.sub("", page)
    ).split()


@pytest.mark.parametrize(("role", "name", "regions"), SCREENS)
def test_counters_alone_are_those_of_the_whole_page(cast, evening, role, name, regions):
    person, address = getattr(cast, role), url(name, cast.campaign)
    counters, rest = drawn(person, address)
    assert len(counters) == 2
    assert drawn(person, address, regions) == (counters, [])
    assert drawn(person, address, f"main {regions}") == (counters, rest)


@pytest.mark.parametrize(("role", "name", "regions"), SCREENS)
@pytest.mark.parametrize("gesture", ["life", "life in a fight", "purchase"])
def test_a_quiet_gesture_changes_nothing_else(cast, role, name, regions, gesture):
    evening = Battle(cast)
    line = stock(cast, make_shop(cast), make_card("Dague", "1", "Artefact"), 3, price=2)
    asked = {"characteristic": "luck", "difficulty": dice.Difficulty.EASY}
    dice.ask(cast.mj.actor, campaign=cast.campaign, characters=[evening.ysolde], **asked)
    if gesture == "life in a fight":
        evening.start()
    person, address = getattr(cast, role), url(name, cast.campaign)
    counters, rest = drawn(person, address)

    if gesture.startswith("life"):
        answer = cast.owner.post(reverse("characters:life", args=[evening.ysolde.pk]), {"delta": -1})
    else:
        answer = cast.owner.post(reverse("shops:buy", args=[line.pk]))

    assert answer.status_code == 200
    new_counters, new_rest = drawn(person, address)
    assert new_counters != counters
    assert new_rest == rest


@pytest.mark.parametrize("role", ["mj", "owner", "teammate"])
def test_a_tap_on_pv_changes_only_the_sheets_pulse(cast, evening, role):
    person, address = getattr(cast, role), reverse("characters:sheet", args=[evening.ysolde.pk])
    pulse = re.compile(r'<div [^>]*id="pulse".*?</(?:p|form)>\s*</div>', re.DOTALL)
    before = ELSEWHERE.sub("", person.read(address))
    cast.owner.post(reverse("characters:life", args=[evening.ysolde.pk]), {"delta": -1})
    after = ELSEWHERE.sub("", person.read(address))
    alone = person.get(address, headers={"X-Live": "vitals pulse"}).content.decode()

    assert pulse.search(before)[0] != pulse.search(after)[0] == pulse.search(alone)[0]
    assert pulse.sub("", before) == pulse.sub("", after)
    assert "Attaque" not in alone


@pytest.mark.parametrize(("in_scenario", "secret"), [(False, False), (True, False), (False, True)])
def test_teammates_are_signalled_when_a_card_moves_a_characteristic(cast, heard, in_scenario, secret):
    ysolde, card = make_character(cast, cast.owner), make_card("Serment", "W", "Enchantement")
    [first] = give(cast, ysolde, card, characteristic="will")
    line = stock(cast, make_shop(cast), card, 3, price=2)
    if in_scenario:
        running_scenario(cast, ysolde)
    first.secret = secret
    steps = [lambda: arrange(cast, lambda rec: holdings.take(rec, ysolde, [first], Copy.Fate.values[0]))]
    if secret:
        steps.append(lambda: give(cast, ysolde, card, secret=True))
    else:
        steps.append(lambda: cast.owner.post(reverse("shops:buy", args=[line.pk])))
    for step in steps:
        heard.clear()
        ysolde.refresh_from_db()
        step()
        assert ({"party", "cards", f"character:{ysolde.pk}"} <= heard(cast.teammate)) == (
            not in_scenario and not secret
        )
