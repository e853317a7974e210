from django.urls import reverse

from scenarios.play.actions import damage, dice, items
from scenarios.play.models import Attempt
from scenarios.play.queries.damage import Target
from tests.support.play import load_dice, url


def on_the_tv(cast, name):
    return cast.mj.get(url("tv", cast.campaign)).context[name]


def roll_for_both(cast, evening, visibility):
    asked = {"characteristic": "luck", "difficulty": dice.Difficulty.EASY, "visibility": visibility}
    dice.ask(cast.mj.actor, campaign=cast.campaign, characters=[evening.ysolde, evening.brann], **asked)
    return dice.answer(cast.mj.actor, attempts=list(Attempt.objects.filter(outcome="")))


def test_the_latest_roll_is_the_latest_that_everyone_was_told(cast, evening, monkeypatch):
    load_dice(monkeypatch, *[3] * 9)
    assert on_the_tv(cast, "roll") is None
    cast.owner.post(url("roll", cast.campaign), {"dice": "d20", "typed": "17"})
    cast.owner.post(url("roll", cast.campaign), {"dice": "d20", "typed": "5", "secret": "on"})
    for visibility in ("owner", "mj"):
        roll_for_both(cast, evening, visibility)
    blow = {"campaign": cast.campaign, "power": 3, "targets": [Target(evening.brann)]}
    damage.deal(cast.mj.actor, secret=True, **blow)
    assert on_the_tv(cast, "roll").total == "17"

    entry = roll_for_both(cast, evening, "party")
    assert on_the_tv(cast, "roll").lines == ["Test de Chance", "Réussi\u00a0: Brann", "Raté\u00a0: Ysolde"]
    cast.mj.post(reverse("tables:undo", args=[entry.pk]))
    assert on_the_tv(cast, "roll").total == "17"
    damage.deal(cast.mj.actor, **blow | {"targets": [Target(evening.brann), Target()]})
    struck = [line.partition(",")[0] for line in on_the_tv(cast, "roll").lines]
    assert struck == ["Attaque sur Brann", "Attaque sur un PNJ"]


def test_a_handout_has_the_screen_until_the_next_reveal_to_everyone(cast, evening):
    letter = evening.item("handout", "La lettre")
    items.reveal(cast.mj.actor, item=letter)
    items.reveal(cast.mj.actor, item=evening.item("handout", "Le billet"), characters=[evening.ysolde])
    assert on_the_tv(cast, "handout").pk == letter.pk
    items.reveal(cast.mj.actor, item=evening.item("npc", "Le passeur"))
    assert on_the_tv(cast, "handout") is None
