from collections.abc import Sequence
from dataclasses import asdict
from uuid import UUID

from campaigns.models import Campaign
from cards.picks import Pick
from scenarios.prep.actions import wastebasket
from scenarios.prep.adversaries.actions.enemies import equip
from scenarios.prep.composing import material
from scenarios.prep.composing.drafts import Draft
from scenarios.prep.composing.queries.plans import Plan
from scenarios.prep.models import Item, Scenario
from shops.actions import shops, stock
from shops.models import Shop
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action
from world.actions.entries import sketch
from world.models import WorldEntry
from world.queries.entries import named


@action("prep.compose")
def compose(
    rec: Recorder, *, campaign: Campaign, plan: Plan, scenario_id: UUID, instead_of: Scenario | None = None
) -> None:
    draft, recipe = plan.draft, plan.draft.recipe
    cast, made = _entries(rec, campaign, draft)
    heroes = {f"hook{rank}": hero for rank, hero in enumerate(plan.heroes)}
    stalls = [shops.found(rec, campaign, **stall.fields) for stall in plan.stalls]
    for shop, stall in zip(stalls, plan.stalls, strict=True):
        stock.shelve(rec, shop, stall.picks)
    keepers = [shop.keeper_entry_id for shop in stalls if shop.keeper_entry_id]
    made |= {f"keeper{rank}": str(keeper) for rank, keeper in enumerate(keepers)}
    kept = {"terms": asdict(recipe), "entries": made, "shops": [str(shop.pk) for shop in stalls]}
    kept["cast"] = [str(entry.pk) for entry in cast.values()]
    scenario = rec.create(
        Scenario(
            pk=scenario_id,
            campaign=campaign,
            title=draft.title,
            plane=recipe.plane,
            pitch=draft.pitch,
            notes=draft.notes,
            recipe=kept | {"open": recipe.plot != material.INTRODUCTION},
            missions_checked=[hero.pk for hero in plan.heroes],
        )
    )
    scenario.shops.set([*plan.shops, *stalls])
    items: dict[str, Item] = {}
    for position, piece in enumerate(draft.pieces, start=1):
        items[piece.key] = Item(
            scenario=scenario,
            position=position,
            piece=piece.key,
            kind=piece.kind,
            title=piece.title,
            text=piece.text,
            notes=piece.notes,
            scene=items.get(piece.stage),
            entry=cast.get(piece.part),
            addressee=heroes.get(piece.key),
            **piece.settings | plan.fillings[piece.key].settings,
        )
    Item.objects.bulk_create(items.values())
    for key, filling in plan.fillings.items():
        if filling.lines:
            equip(items[key], filling.lines)
    rec.say(f"Le scénario « {scenario.title} » est prêt à être relu.", to=MJ_ONLY)
    if instead_of:
        wastebasket.throw_away(rec, instead_of)


def _entries(rec: Recorder, campaign: Campaign, draft: Draft) -> tuple[dict[str, WorldEntry], dict[str, str]]:
    """Each part's entry, and the ids of those that are new."""
    cast: dict[str, WorldEntry] = {}
    made = {}
    played = {piece.part for piece in draft.pieces}
    for key, part in draft.parts.items():
        kinds = ["npc", "faction"] if key == "enemy" else [part.kind]
        if found := named(campaign.pk, part.name, kinds, draft.recipe.plane):
            cast[key] = found
        elif part.kind != WorldEntry.Kind.FACTION or key in played:
            told = {"text": part.text, "notes": part.notes, "attitude": part.attitude}
            entry = sketch(campaign, part.kind, part.name, plane=draft.recipe.plane, **told)
            entry.parent = cast.get(part.home)
            cast[key], made[key] = rec.create(entry), str(entry.pk)
    return cast, made


@action("prep.restock")
def restock(rec: Recorder, *, shop: Shop, picks: Sequence[Pick]) -> None:
    rec.require(not shop.visited, "Les joueurs connaissent cette boutique : modifie ses rayons à la main.")
    rec.require(picks, "Aucune autre carte ne convient à cette boutique.")
    shop.watch("@stock")
    rec.retire(*shop.stock.all())
    stock.shelve(rec, shop, picks)
    rec.say(f"« {shop.name} » a un nouveau stock.", to=MJ_ONLY)
