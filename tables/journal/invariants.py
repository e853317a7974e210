"""What must hold of a game. No undo may break it, whatever the journal says."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from tables.errors import Refusal

# Each takes a table's id, and gives a French clause, fit for any player to read, for each thing amiss.
CHECKS: list[Callable[[UUID], Iterable[str]]] = []


def broken(table_id: UUID) -> list[str]:
    return [fault for check in CHECKS for fault in check(table_id)]


@contextmanager
def kept(table_id: UUID) -> Iterator[None]:
    """Inside a transaction. What the MJ had already forced is not held against the block."""
    before = broken(table_id)
    yield
    for fault in broken(table_id):
        if fault not in before:
            raise Refusal(f"Impossible : {fault}.")
