"""Seeded proposals of cards, from an MJ's box or from the catalogue. Nothing here writes."""

from shops.proposals.pool import Source
from shops.proposals.rewards import cards

__all__ = ["Source", "cards"]
