"""Every change to a shop. The steps that take a recorder are for other packages' actions."""

from shops.actions.buying import buy, steal
from shops.actions.keeping import close_all, found, offer, set_open, toggle
from shops.actions.selling import sell
from shops.actions.stocking import add_stock, shelve

__all__ = ["add_stock", "buy", "close_all", "found", "offer", "sell", "set_open", "shelve", "steal", "toggle"]
