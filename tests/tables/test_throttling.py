from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tables import throttling


def wrong_guess(limits):
    try:
        with throttling.guess(limits):
            raise LookupError
    except LookupError:
        return "tried"
    except throttling.Throttled:
        return "stopped"


def browser(rf, cookie):
    return throttling.codes(rf.post("/", CSRF_COOKIE=cookie))


@pytest.mark.django_db
def test_an_insistent_browser_does_not_lock_out_its_table(rf):
    answers = [wrong_guess(browser(rf, "a")) for _ in range(160)]
    assert answers.count("tried") == 10
    assert wrong_guess(browser(rf, "b")) == "tried"


@pytest.mark.django_db
def test_changing_cookies_meets_the_ceiling_of_the_address(rf):
    assert [wrong_guess(browser(rf, str(n))) for n in range(152)].count("tried") == 150


def test_parallel_guesses_are_all_counted(transactional_db):
    barrier = Barrier(6)

    def attempt(_):
        barrier.wait()
        try:
            return wrong_guess([throttling.Limit("code", 2)])
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(attempt, range(6))).count("tried") == 2
