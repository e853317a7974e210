from dataclasses import dataclass, field

from cards.models import Printing


@dataclass(frozen=True)
class Pick:
    """So many copies of a printing, as chosen in a search or read from a list."""

    printing: Printing
    quantity: int = 1
    section: str = ""  # "sideboard" for a list's réserve, "" for its main part.
    # A spreadsheet's other columns, when filled: "place" (storage), "plane", "price" (whole PO), "hidden".
    extra: dict[str, str] = field(default_factory=dict, hash=False)
