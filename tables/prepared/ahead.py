"""A live screen asks the same queries each time that it is fetched, so they can all be sent at its start.

Only the questions are remembered. Answers are read within the request, and go to a call that asks the same.
"""

import functools
from collections.abc import Callable, Hashable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse

from tables.prepared.running import Rows, execute, execute_together

_P = ParamSpec("_P")
_Questions = dict[str, Sequence[object]]  # Each statement with its parameters.

_SCREENS_KEPT = 1000


@dataclass
class _Habit:
    latest: _Questions = field(default_factory=dict)
    steady: _Questions = field(default_factory=dict)  # Asked twice running: the time of day never is.


@dataclass
class _Reading:
    sent: _Questions
    answers: dict[str, Rows]
    asked: _Questions = field(default_factory=dict)


_READING: ContextVar[_Reading | None] = ContextVar("reading", default=None)


@functools.lru_cache(maxsize=_SCREENS_KEPT)
def _habit(*screen: Hashable) -> _Habit:
    return _Habit()


def read_ahead(
    view: Callable[Concatenate[HttpRequest, _P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, _P], HttpResponse]:
    """For a view that writes nothing."""

    @functools.wraps(view)
    def run(request: HttpRequest, /, *args: _P.args, **kwargs: _P.kwargs) -> HttpResponse:
        habit = _habit(request.user.pk, request.get_full_path(), request.headers.get("X-Live"))
        sent = habit.steady
        reading = _Reading(sent, dict(zip(sent, execute_together(sent), strict=True)) if sent else {})
        token = _READING.set(reading)
        try:
            return view(request, *args, **kwargs)
        finally:
            _READING.reset(token)
            habit.steady = {sql: each for sql, each in reading.asked.items() if habit.latest.get(sql) == each}
            habit.latest = reading.asked

    return run


def read(sql: str, parameters: Sequence[object]) -> Rows:
    if reading := _READING.get():
        reading.asked.setdefault(sql, parameters)
        if sql in reading.answers and reading.sent[sql] == parameters:
            return reading.answers.pop(sql)
    return execute(sql, parameters)
