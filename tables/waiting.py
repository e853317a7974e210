"""How a request gives its thread back when it would wait.

Until it has written something, a request can start again from nothing: later, when its table is busy, or in
a job, when its work is long. Anywhere but in the web server (a command, a job) the code just carries on.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from uuid import UUID

from tables.models import Job

BUSY_HEADER = "X-Busy"
# Set by the server's handler: it runs the current request again, as that job.
DETACH: ContextVar[Callable[[Job], None] | None] = ContextVar("detach", default=None)


class Busy(Exception):
    def __init__(self, table_id: UUID) -> None:
        super().__init__("Une longue opération occupe cette table. Ton action partira juste après.")
        self.table_id = table_id


@dataclass
class Long(Exception):
    kind: Job.Kind
    subject: str
    has_owner: bool
    detach: Callable[[Job], None]


def long_work(kind: Job.Kind, subject: str = "", *, has_owner: bool = True) -> None:
    """What follows may take over half a second. Say so after authorising, and before writing."""
    if detach := DETACH.get():
        raise Long(kind, subject, has_owner, detach)


def can_restart() -> bool:
    return DETACH.get() is not None


def has_written() -> None:
    DETACH.set(None)
