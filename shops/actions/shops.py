"""Founding, opening, closing and discarding shops."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from campaigns.models import Campaign
from cards.picks import Pick
from characters.models import Character
from rulebook import french
from rulebook.wares import PRESETS, ShopKind
from shops.actions.stock import shelve
from shops.models import Shop, Theft
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action
from tables.journal.acting import lock
from tables.live import signals
from world import access as world
from world.actions import meetings
from world.actions.entries import pick_or_add
from world.models import WorldEntry

Kind = WorldEntry.Kind


def found(rec: Recorder, campaign: Campaign, *, name: str, kind: str = ShopKind.FREE, **fields: Any) -> Shop:
    """A closed, empty shop, which buys back what its kind sells unless told otherwise. Writes no line."""
    fields.setdefault("buys", [ware.value for ware in PRESETS[ShopKind(kind)]])
    shop = Shop(campaign=campaign, name=name, kind=kind, **fields)
    _find_address(shop, rec)
    return rec.create(shop)


def _find_address(shop: Shop, rec: Recorder | None = None) -> None:
    shop.place = pick_or_add(shop.campaign, [Kind.PLACE], shop.town, shop.plane, rec)
    shop.keeper_entry = pick_or_add(
        shop.campaign, [Kind.NPC], shop.keeper, shop.plane, rec, parent=shop.place
    )


@transaction.atomic
def settle(shop: Shop, *, town: str, keeper: str) -> None:
    lock(shop.campaign_id, shop)
    shop.town, shop.keeper = town, keeper
    _find_address(shop)
    shop.save(update_fields=["town", "keeper", "place", "keeper_entry"])
    signals.send(shop.campaign_id, [*shop.topics(), "world"], to=shop.audience if shop.is_open else MJ_ONLY)


def follow_entry(entry: WorldEntry, name: str, former: object) -> None:
    if name == "name":
        entry.shops.update(town=entry.name[:100])
        entry.shops_kept.update(keeper=entry.name[:100])


@action("shops.create")
def create(
    rec: Recorder, /, *, campaign: Campaign, picks: Iterable[Pick] = (), is_open: bool = False, **fields: Any
) -> None:
    shop = found(rec, campaign, **fields)
    cards = sum(line.quantity for line in shelve(rec, shop, picks))
    stocked = f", avec {french.count(cards, 'carte')}" if cards else ""
    rec.say(f"Nouvelle boutique : « {shop.name} »{stocked}.", to=MJ_ONLY)
    set_open(rec, shop, is_open)


def describe(shop: Shop, **fields: Any) -> None:
    """Preparation, outside the journal. A shop that bought back its kind's wares follows its new kind."""
    if fields["kind"] != shop.kind and set(fields["buys"]) == set(PRESETS[ShopKind(shop.kind)]):
        fields["buys"] = [ware.value for ware in PRESETS[ShopKind(fields["kind"])]]
    if fields.get("name", shop.name) != shop.name:
        fields["former_keys"] = [*shop.former_keys, french.fold(shop.name)]
    Shop.objects.filter(pk=shop.pk).update(**fields)
    signals.send(shop.campaign_id, shop.topics(), to=shop.audience if shop.is_open else MJ_ONLY)


def offer(rec: Recorder, character: Character, picks: Iterable[Pick], name: str) -> Shop:
    """A small shop that only this character sees, and only between scenarios."""
    shop = found(rec, character.campaign, name=name[:100], customer=character, buys=[], is_open=True)
    shelve(rec, shop, picks)
    rec.say(f"« {shop.name} » propose des cartes à {character.name}.", to=shop.audience, about=character)
    return shop


def set_open(rec: Recorder, shop: Shop, is_open: bool) -> None:
    if shop.is_open == is_open:
        return
    if is_open:
        _introduce(rec, shop)
        rec.set(shop, is_open=True, visited=True)
    else:
        shop.watch("@stock", "@stock.hidden", "@theft", "@barda_sale")
        rec.set(shop, is_open=False)
        rec.set_all(shop.stock.filter(hidden=False), seen=True)
        rec.retire(*Theft.objects.filter(stock__shop=shop))
        rec.retire(*shop.barda_sales.all())
    rec.say(f"« {shop.name} » {'ouvre' if is_open else 'ferme'} ses portes.", to=shop.audience)


def _introduce(rec: Recorder, shop: Shop) -> None:
    """Its customers meet its keeper and its town, unless the MJ has written of them and may want to wait."""
    for entry in (each.whole for each in (shop.place, shop.keeper_entry) if each):
        is_bare = not (entry.text or entry.picture_id or entry.retired or entry.parts.exists())
        if is_bare and not world.readers(entry).public:
            meetings.meet(rec, entry, shop.audience)


def close_all(rec: Recorder, campaign: Campaign) -> None:
    campaign.watch("@shop", "@shop.is_open")
    for shop in campaign.shops.filter(is_open=True):
        set_open(rec, shop, False)


@action("shops.toggle")
def toggle(rec: Recorder, *, shop: Shop, is_open: bool) -> None:
    set_open(rec, shop, is_open)


@action("shops.discard")
def discard(rec: Recorder, *, shop: Shop) -> None:
    set_open(rec, shop, False)
    rec.retire(shop)
    rec.say(f"« {shop.name} » part à la corbeille.", to=MJ_ONLY)
    if shop.visited:
        rec.signal(*shop.topics(), to=shop.audience)


@action("shops.restore")
def restore(rec: Recorder, *, shop: Shop) -> None:
    if shop.retired:
        rec.restore(shop)
        rec.say(f"« {shop.name} » sort de la corbeille.", to=MJ_ONLY)
