"""Noticing what an action reads, so that it stands in the way of undoing whatever wrote that."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol


class Watcher(Protocol):
    def rely(self, row: Any, *names: str) -> None: ...

    def rely_between(self, row: Any, name: str, low: int, high: int | None) -> None: ...


WATCHER: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Watcher | None) -> Iterator[None]:
    token = WATCHER.set(watcher)
    try:
        yield
    finally:
        WATCHER.reset(token)


class Watched:
    """Stands in front of a field's own descriptor."""

    def __init__(self, name: str, column: str, inner: Any) -> None:
        self.name, self.column, self.inner = name, column, inner
        self._set = getattr(inner, "__set__", None)

    def __get__(self, row: Any, owner: type | None = None) -> Any:
        if row is not None and (watcher := WATCHER.get()):
            watcher.rely(row, self.name)
        return self.inner.__get__(row, owner)

    def __set__(self, row: Any, value: object) -> None:
        if self._set:
            self._set(row, value)
        else:
            row.__dict__[self.column] = value
