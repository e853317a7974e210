"""Run inside an installation made by `run.py`, which has no pytest."""

import sys

from cards.access import Scope
from cards.photos import reading
from tables import pictures
from tests.support import piles
from tests.support.server import ROOT


def uses_every_library():
    """Its Python's version, whether an iPhone's picture opens, and whether a photo of cards is read."""
    heic = pictures.opened((ROOT / "tests/tables/photos/sideways.heic").read_bytes(), 100)
    piles.catalogue()
    photo = reading.read(piles.saved(piles.pile(piles.NAMES[:2]), "JPEG"), Scope())
    return ["{}.{}".format(*sys.version_info), heic.width > 0, [match.status for match, _ in photo.found]]
