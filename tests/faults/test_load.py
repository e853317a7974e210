"""Twenty people at one table, all at once, on two server processes."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from uuid import UUID

import pytest
from django.urls import reverse

from tests.support.market import Visitor, open_market

pytestmark = pytest.mark.slow
CLIENTS = 20
MJ_SCREENS = 4
GESTURES_EACH = 100


class Crowd:
    def __init__(self, site):
        self.site = site
        self.market = site.call(open_market, CLIENTS - MJ_SCREENS)
        self.undoable = []  # Everyone's, for the MJ to pick from.
        self.gate = Barrier(CLIENTS)

    def play(self, number):
        """One client's gestures, as (kind, status, key). The first few are screens of the MJ's."""
        chance, is_mj = random.Random(number), number < MJ_SCREENS
        players = self.market["players"] if is_mj else [self.market["players"][number - MJ_SCREENS]]
        own, outcomes = [], []
        with Visitor(self.site.url, self.market["mj"] if is_mj else players[0]["session"]) as visitor:
            self.gate.wait(60)
            for _ in range(GESTURES_EACH):
                character = chance.choice(players)["character"]
                kind, path, data = self._choose(chance, character, self.undoable if is_mj else own)
                key = UUID(int=chance.getrandbits(128)).hex
                response = visitor.gesture(path, data, key)
                if response.status_code == 200:
                    if undo := response.json().get("undo"):
                        own.append(undo)
                        self.undoable.append(undo)
                    if chance.random() < 0.05:
                        assert visitor.gesture(path, data, key).status_code == 200
                outcomes.append((kind, response.status_code, key))
        return outcomes

    def _choose(self, chance, character, undoable):
        kind = chance.choices(["buy", "buy_scarce", "sell", "life", "undo"], [5, 2, 3, 5, 5])[0]
        if kind == "undo" and undoable:
            return kind, chance.choice(undoable[-4:]), {}
        if kind == "life":
            return (
                kind,
                reverse("characters:life", args=[character]),
                {"delta": chance.choice([-2, -1, 1, 3])},
            )
        if kind == "sell":
            held = f"SELECT id FROM characters_copy WHERE holder_id = '{character}' AND NOT retired LIMIT 1"
            for (copy,) in self.site.query(held):
                return kind, reverse("shops:sell", args=[self.market["shop"], copy]), {}
        kind = kind if kind == "buy_scarce" else "buy"
        return kind, self.market[kind], {"client": character}


def test_two_thousand_mixed_gestures_leave_the_journal_clean(install):
    site = install()
    crowd = Crowd(site)
    site.start("--workers", "2")
    with ThreadPoolExecutor(CLIENTS) as pool:
        outcomes = [outcome for played in pool.map(crowd.play, range(CLIENTS)) for outcome in played]

    assert len(outcomes) == 2000
    # A copy can be sold or undone by someone else between being chosen and being offered.
    assert {status for kind, status, _ in outcomes if kind != "sell"} == {200, 409}
    assert {status for kind, status, _ in outcomes if kind == "sell"} <= {200, 404, 409}
    accepted = Counter(kind for kind, status, _ in outcomes if status == 200)
    assert all(accepted[kind] > 100 for kind in ("buy", "sell", "life", "undo")), accepted
    recorded = {key for (key,) in site.query("SELECT key FROM tables_entry")}
    assert not recorded & {key for _, status, key in outcomes if status != 200}
    assert recorded >= {key for kind, status, key in outcomes if status == 200 and kind != "life"}
    assert "aucun écart" in site.run("check_journal")
    assert "Traceback" not in site.output()
