"""A handout written for one character, such as a composed hook, wherever its scenario goes."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from characters.models import Character
from scenarios.play.actions import items, scenario
from scenarios.prep.models import Scenario
from scenarios.prep.queries import files
from tests.support.play import Evening, errors, fresh, ids, refusal, told, url


def exported(cast, evening, kind="handout"):
    evening.item(kind, "Une piste", text="secret-hook", addressee=evening.brann)
    return cast.mj.get(reverse("prep:export", args=[evening.scenario.pk])).content


def load(cast, data):
    return cast.mj.post(
        reverse("prep:import", args=[cast.campaign.pk]), {"file": SimpleUploadedFile("s", data)}
    )


def imported(cast, names, party=2):
    """The hook written for Brann, in play, once Ysolde and Brann bear these names."""
    evening = Evening(cast, started=False)
    data = exported(cast, evening)
    for character, name in zip((evening.ysolde, evening.brann), names, strict=True):
        Character.objects.filter(pk=character.pk).update(name=name)
    assert load(cast, data).status_code == 200
    copy = Scenario.objects.exclude(pk=evening.scenario.pk).get()
    scenario.start(cast.mj.forcing, scenario=copy, seated=[evening.ysolde, evening.brann][:party])
    return evening, copy.items.get()


def readers(cast):
    people = {"owner": cast.owner, "teammate": cast.teammate}
    found = {role for role, one in people.items() if "secret-hook" in one.read(url("table", cast.campaign))}
    assert found == {role for role, one in people.items() if "Une piste" in told(one)}
    assert "secret-hook" not in cast.mj.read(url("tv", cast.campaign))
    return found


def ticked(cast, hook):
    return re.findall(r'name="recipients" value="([^"]*)"[^>]*checked', cast.mj.read(url("item", hook)))


def test_an_imported_hook_finds_its_character_by_name(cast):
    evening, hook = imported(cast, ["Ysolde", "BRANN"])
    assert ticked(cast, hook) == ids(evening.brann)
    cast.mj.post(url("reveal", hook.scenario), {"item": hook.pk})
    assert readers(cast) == {"teammate"}


@pytest.mark.parametrize(("names", "party"), [(["Ysolde", "Orchis"], 2), (["Brann"] * 2, 2), (["A", "B"], 1)])
def test_otherwise_the_mj_is_asked(cast, names, party):
    evening, hook = imported(cast, names, party)
    reveal = url("reveal", hook.scenario)
    assert "choisis à qui" in refusal(cast.mj.post(reveal, {"item": hook.pk}))
    assert "recipients" in errors(cast.mj.post(reveal, {"item": hook.pk, "chosen": 1}))
    assert f'value="{hook.pk}"' not in cast.mj.read(url("screen", cast.campaign))
    assert (ticked(cast, hook), readers(cast)) == ([], set())
    assert files.dump(hook.scenario)["items"][0]["addressee_name"] == "Brann"

    cast.mj.post(reveal, {"item": hook.pk, "chosen": 1, "recipients": ids(evening.ysolde)})
    assert readers(cast) == {"owner"}


def test_no_caller_makes_it_public(cast, evening):
    hook = evening.item("handout", "Une piste", text="secret-hook", addressee=evening.brann)
    items.reveal(cast.mj.actor, item=hook)
    assert readers(cast) == {"teammate"}
    everyone = {"item": hook.pk, "chosen": 1, "recipients": ids(evening.ysolde, evening.brann)}
    cast.mj.post(url("reveal", evening.scenario), everyone)
    assert (readers(cast), fresh(hook).revealed) == ({"owner", "teammate"}, False)


def test_only_a_handout_has_an_addressee(cast):
    data = exported(cast, Evening(cast, started=False), kind="quest")
    assert "n’est pas un document" in errors(load(cast, data))["file"][0]
