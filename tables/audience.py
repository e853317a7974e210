from dataclasses import dataclass
from uuid import UUID


@dataclass(frozen=True)
class Audience:
    """Who reads a line or hears a signal. A table's MJ is always among them."""

    public: bool = False
    seats: frozenset[UUID] = frozenset()

    def __or__(self, other: "Audience") -> "Audience":
        return Audience(self.public or other.public, self.seats | other.seats)


EVERYONE = Audience(public=True)
MJ_ONLY = Audience()


def only(*seat_ids: UUID | None) -> Audience:
    """These seats and the MJ. `None`, the seat of a character whom the MJ runs, is skipped."""
    return Audience(seats=frozenset(seat_id for seat_id in seat_ids if seat_id))
