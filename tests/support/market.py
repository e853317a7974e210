"""A campaign with an open shop, and people who play it over real HTTP."""

import uuid
from contextlib import contextmanager

import httpx
from django.urls import reverse

from cards.picks import Pick
from characters.creation.actions import draft
from characters.models import Character
from shops.actions import shops
from shops.actions import stock as stock_actions
from tables.journal import Actor
from tables.models import Picture
from tests.support.cards import make_card
from tests.support.cast import Cast
from tests.support.characters import arrange, make_character, running_scenario

PRICE = 10
GOLD = 100_000
COPIES = 900
_CSRF = "c" * 32


def open_market(players):
    """Plain data, so that it can be made in another process."""
    cast = Cast()
    people = [cast.seat(f"Joueur {number}") for number in range(players)]
    characters = [make_character(cast, person, f"Héros {n}", gold=GOLD) for n, person in enumerate(people)]
    running_scenario(cast, *characters)
    picks = [Pick(make_card("Dague"), COPIES), Pick(make_card("Relique"), 3)]

    def stock(rec):
        shop = shops.found(rec, cast.campaign, name="Le Comptoir")
        lines = stock_actions.shelve(rec, shop, picks, price=PRICE)
        shops.set_open(rec, shop, True)
        return shop, lines

    shop, (plentiful, scarce) = arrange(cast, stock)
    return {
        "shop": str(shop.pk),
        "buy": reverse("shops:buy", args=[plentiful.pk]),
        "buy_scarce": reverse("shops:buy", args=[scarce.pk]),
        "stream": reverse("tables:stream", args=[cast.campaign.table_id]),
        "mj": cast.mj.client.session.session_key,
        "players": [
            {"session": person.client.session.session_key, "character": str(character.pk)}
            for person, character in zip(people, characters, strict=True)
        ],
    }


def add_picture(character_id):
    """Every byte value, as this character's portrait. Returns its address."""
    character = Character.objects.get(pk=character_id)
    mj = Actor(character.campaign.table.seats.get(is_mj=True))
    draft.set_portrait(mj, character=character, data=bytes(range(256)))
    return Picture.address(Character.objects.get(pk=character_id).portrait_id)


class Visitor(httpx.Client):
    def __init__(self, url, session, **options):
        cookies = {"sessionid": session, "csrftoken": _CSRF}
        super().__init__(base_url=url, cookies=cookies, trust_env=False, timeout=120, **options)

    def gesture(self, path, data=None, key=None, **headers):
        headers = {"X-Gesture": key or uuid.uuid4().hex, "X-CSRFToken": _CSRF, **headers}
        return self.post(path, data=data, headers=headers)

    @contextmanager
    def listening(self, path):
        """The lines of a live stream, once it has said that it is ready."""
        for _ in range(30):
            with self.stream("GET", path) as response:
                lines = response.iter_lines()
                if response.status_code == 200 and next(lines, "") == "event: ready":
                    yield lines
                    return
        raise AssertionError("the stream never opened")


def hears(lines, topic):
    """Whether a signal names this topic before the third heartbeat."""
    signals = (line for line in lines if line.startswith("data: "))
    return any(topic in signal for _, signal in zip(range(3), signals, strict=False))
