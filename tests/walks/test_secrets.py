"""After every step of a random history, no secret is in anything that the wrong seat can fetch."""

import pytest
from django.db.models import Q
from django.urls import reverse

from cards.picks import Pick
from characters.collection.actions import barda, tags
from characters.models import Condition, Copy
from characters.sheet.actions import traits
from scenarios.combat.actions import start
from scenarios.ending.closing import actions as closing
from scenarios.play.actions import dice, gifts, items, rewards, scenario, world
from scenarios.play.models import Whisper
from scenarios.prep.actions import items as preparation
from scenarios.prep.actions import wastebasket
from scenarios.prep.models import Item
from tables.models import Line, Picture
from tests.support.cards import make_card
from tests.support.walk import received
from tests.walks.moves import MOVES
from tests.walks.moves.subjects import with_card
from tests.walks.walk import Walk
from world.models import Meeting

PAGES = (
    "notebook",
    "campaigns:journal",
    "play:table",
    "play:tv",
    "banners",
    "characters:party",
    "ending:chronicle",
)
TELLING = (
    *(gifts.whisper, gifts.condition, gifts.cure, items.reveal, items.hide, items.complete),
    *(world.improvise, world.reveal, world.hide),
    *(traits.change, rewards.reward, wastebasket.discard, wastebasket.recover),
    *(barda.set_state, closing.close, scenario.start, dice.ask, start.start),
)


def secret_gift(walk):
    card = make_card(walk.word(), "{1}", "Artifact — Equipment", owner=walk.cast.mj.user)
    return {"recipients": walk.party(1), "picks": [Pick(card)], "barda": True, "secret": True}


def may_know(walk, seat):
    """The markers that something standing shows to this seat."""
    whispers = Whisper.objects.filter(character__seat=seat)
    conditions = Condition.everything.filter(pk__in=walk.made())
    own = conditions.filter(visibility="owner", character__seat=seat)
    shown = Item.objects.filter(Q(revealed=True) | Q(shown_to__contains=[seat.pk]))
    met = Meeting.objects.filter(Q(public=True) | Q(seats__contains=[seat.pk]))
    cards = Copy.everything.filter(pk__in=walk.made())
    return {
        *whispers.values_list("text", flat=True),
        *(own | conditions.filter(visibility="party")).values_list("name", flat=True),
        *shown.values_list("title", flat=True),
        *met.values_list("entry__name", flat=True),
        *(str(picture) for picture in shown.values_list("picture", flat=True)),
        *walk.campaign.fights.values_list("title", flat=True),
        *(cards.filter(holder__seat=seat) | cards.filter(secret=False)).values_list(
            "printing__card__name", flat=True
        ),
        # A player's own words stay theirs, even undone.
        *(step.arguments.get("text") for step in walk.steps if step.seat == seat),
    }


@pytest.mark.parametrize(
    ("seed", "length"), [(0, 25), *(pytest.param(seed, 45, marks=pytest.mark.slow) for seed in (1, 2))]
)
def test_no_marker_reaches_the_wrong_seat(cast, monkeypatch, seed, length):
    walk = Walk(cast, monkeypatch, "play", seed)
    walk.moves = walk.theme = {act: MOVES[act] for act in TELLING} | {
        gifts.cards: secret_gift,
        tags.tag: lambda m: {
            **with_card("copies", True, printing__card__name__startswith="Zq")(m),
            "tags": m.of({"secret": True}, {"secret": False}, {"single_use": True}),
        },
    }
    walk.people = [cast.mj]
    for item in Item.objects.filter(kind="scene"):
        preparation.set_picture(item, b"image")
    pictures = [str(pk) for pk in Picture.objects.values_list("pk", flat=True)]
    planted = ["Zqorlozq", *Item.objects.values_list("title", flat=True), *pictures]
    pages = [reverse(route, args=[cast.campaign.pk]) for route in PAGES]
    pages.append(f"{reverse('search', args=[cast.campaign.pk])}?q=zq")
    pages += [reverse("characters:sheet", args=[hero.pk]) for hero in walk.heroes[:2]]
    pages += [f"{sheet}?volet=parcours" for sheet in pages[-1:]]
    seen = set()
    for _ in walk.run(length):
        for person in (cast.owner, cast.teammate):
            text = " ".join(
                [
                    *(received(person.get(page)) for page in pages),
                    *Line.objects.seen_by(person.seat).values_list("text", flat=True),
                    *(pk for pk in pictures if person.get(Picture.address(pk)).status_code == 200),
                ]
            )
            found = {marker for marker in (*planted, *walk.words) if marker in text}
            for leak in found - may_know(walk, person.seat):
                pytest.fail(
                    f"…{text[text.index(leak) - 200 :][:300]}… after {walk.steps} and {len(walk.undos)} undos"
                )
            seen |= found
    assert len(seen) > 2
