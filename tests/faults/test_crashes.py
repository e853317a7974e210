"""`kill -9` in the middle of a stream of purchases."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from threading import Event

import httpx
import psutil
import pytest

from tests.support.launcher import eventually, is_gone
from tests.support.market import COPIES, GOLD, PRICE, Visitor, hears, open_market

pytestmark = pytest.mark.slow
BUYERS = 4


class Purchases:
    """Each player buys until the server first fails them."""

    def __init__(self, site, market):
        self.site = site
        self.market = market
        self.acknowledged = []
        self.unanswered = []

    @contextmanager
    def under_way(self):
        over, before = Event(), len(self.acknowledged)
        with ThreadPoolExecutor(BUYERS) as pool:
            buyers = [pool.submit(self._buy, player, over) for player in self.market["players"]]
            try:
                eventually(lambda: len(self.acknowledged) >= before + 30 or any(b.done() for b in buyers))
                assert not any(buyer.done() for buyer in buyers)
                yield
            finally:
                over.set()
            for buyer in buyers:
                buyer.result()

    def _buy(self, player, over):
        with Visitor(self.site.url, player["session"]) as buyer:
            while not over.is_set():
                key = uuid.uuid4().hex
                try:
                    status = buyer.gesture(self.market["buy"], key=key).status_code
                except httpx.TransportError:
                    status = 503
                if status == 503:
                    self.unanswered.append((player, key))
                    return
                assert status == 200
                self.acknowledged.append(key)

    def check(self):
        """Nothing acknowledged is lost, nothing is half done, and a gesture sent again happens once."""
        assert set(self.acknowledged) <= self._recorded()
        while self.unanswered:
            player, key = self.unanswered.pop()
            with Visitor(self.site.url, player["session"]) as buyer:
                assert buyer.gesture(self.market["buy"], key=key).status_code == 200
            self.acknowledged.append(key)
        assert set(self.acknowledged) == self._recorded()
        assert "aucun écart" in self.site.run("check_journal")

    def _recorded(self):
        keys = [key for (key,) in self.site.query("SELECT key FROM tables_entry WHERE kind = 'shops.buy'")]
        assert self.site.query(
            """SELECT (SELECT sum(gold) FROM characters_character), (SELECT count(*) FROM characters_copy),
            (SELECT max(quantity) FROM shops_stock)"""
        ) == [(BUYERS * GOLD - PRICE * len(keys), len(keys), COPIES - len(keys))]
        return set(keys)


def kill(*processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    eventually(lambda: all(map(is_gone, processes)))


def family(process):
    return [process, *process.children(recursive=True)]


@pytest.fixture
def purchases(install):
    site = install()
    return Purchases(site, site.call(open_market, BUYERS))


@pytest.mark.parametrize("workers", ["1", "2"])
def test_the_server_is_killed(purchases, workers):
    site = purchases.site.start("--workers", workers)
    postmaster, (launcher, *children) = site.postmaster(), family(psutil.Process(site.process.pid))
    with purchases.under_way():
        kill(launcher)
    eventually(lambda: all(map(is_gone, children)))
    site.start()
    assert site.postmaster() == postmaster
    purchases.check()
    site.interrupt()
    assert site.postmaster() is None


def test_the_server_and_postgresql_are_killed_together(purchases):
    site = purchases.site.start()
    with purchases.under_way():
        kill(*family(site.postmaster()), psutil.Process(site.process.pid))
    site.start()
    assert "automatic recovery in progress" in (site.folder / "postgres.log").read_text()
    purchases.check()


def test_postgresql_is_killed_under_a_running_server(purchases):
    site, market = purchases.site.start(), purchases.market
    player = market["players"][0]
    with Visitor(site.url, market["mj"]) as mj:
        # The postmaster alone, whose children linger; then all of them at once.
        for victims in (lambda postmaster: [postmaster], family):
            with mj.listening(market["stream"]) as lines:
                with purchases.under_way():
                    kill(*victims(site.postmaster()))
                # The stream ends, so that the page knows that it may have missed something.
                assert len(list(islice((line for line in lines if line == "data: "), 3))) < 3
            eventually(site.is_ready)
            purchases.check()
        with mj.listening(market["stream"]) as lines, Visitor(site.url, player["session"]) as buyer:
            assert buyer.gesture(market["buy"]).status_code == 200
            assert hears(lines, player["character"])
