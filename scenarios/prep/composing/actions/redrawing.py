"""Drawing one piece again. The rest follows its new names, and what the MJ wrote is never lost."""

from copy import deepcopy
from dataclasses import asdict
from random import Random
from typing import Any

from django.db import transaction

from rulebook import french
from scenarios.prep.actions.items import changed
from scenarios.prep.composing import wording
from scenarios.prep.composing.drafts import Draft, Piece
from scenarios.prep.composing.queries import world
from scenarios.prep.composing.recipes import Chooser, Recipe
from scenarios.prep.composing.wording import Name
from scenarios.prep.models import Item, Scenario
from shops.models import Shop
from tables.audience import MJ_ONLY
from tables.errors import Refusal
from tables.journal.acting import lock
from world import access as world_access
from world.models import WorldEntry

_TRIES = 30
_DEFINING = ("errand", "detour", "twist", "way")
_WORDS = ("title", "text", "notes")
_FORMER = "\n\n---\n*Ta version, avant le nouveau tirage.*\n"


def draft_of(scenario: Scenario) -> Draft:
    if not scenario.can_be_redrawn:
        raise Refusal("Ce scénario n’est plus un brouillon : modifie-le à la main.")
    return Draft(Chooser(Recipe(**deepcopy(scenario.recipe["terms"])), Random(0)))


@transaction.atomic
def keep(scenario: Scenario) -> None:
    lock(scenario.campaign_id, scenario)
    Scenario.objects.filter(pk=scenario.pk).update(
        recipe=scenario.recipe and scenario.recipe | {"open": False}
    )
    changed(scenario)


@transaction.atomic
def retell(item: Item, rng: Random) -> None:
    scenario = item.scenario
    lock(scenario.campaign_id, scenario)
    old = draft_of(scenario)
    own = _own_entries(scenario)
    for part in old.recipe.cast:
        if _belongs(part, item.piece) and part not in own:
            name = old.parts[part].name
            raise Refusal(f"« {name} » appartient déjà à ton monde : modifie sa fiche à la main.")
    new = _another(old, item.piece, rng, world.taken_names(scenario.campaign))
    names = [
        (Name(before[0], linked=True), new.chooser.name(part))
        for part, before in old.recipe.cast.items()
        if before != new.recipe.cast[part]
    ]
    for part, entry in own.items():
        if part in old.parts:
            _follow(entry, old.parts[part], new.parts[part], ("name", "text", "notes"), names)
            entry.keys = [key := french.fold(entry.name), *entry.keys[1:]]
            entry.folded = key
            entry.save(update_fields=["name", "text", "notes", "keys", "folded"])
    Shop.objects.filter(place=own.get("town"), place__isnull=False).update(town=new.parts["town"].name)
    _follow_items(scenario, old, new, item.piece, names)
    _follow(scenario, old, new, ("title", "pitch", "notes"), names)
    scenario.recipe["terms"] = asdict(new.recipe)
    scenario.save(update_fields=["title", "pitch", "notes", "recipe"])
    changed(scenario)


def _own_entries(scenario: Scenario) -> dict[str, WorldEntry]:
    """By part, those that the draft made and that nothing else has taken up."""
    ids = {pk: part for part, pk in scenario.recipe["entries"].items()}
    elsewhere = Item.objects.filter(scenario__retired=False, entry__in=list(ids)).exclude(scenario=scenario)
    rows = WorldEntry.objects.filter(pk__in=list(ids), former_names=[], merged_into=None)
    rows = rows.exclude(pk__in=elsewhere.values("entry")).exclude(adversaries__retired=False)
    return {ids[str(row.pk)]: row for row in rows if world_access.readers(row) == MJ_ONLY}


def _belongs(key: str, piece: str) -> bool:
    return key == piece or key.startswith((f"{piece}:", f"{piece}/"))


def _another(old: Draft, piece: str, rng: Random, taken: set[str]) -> Draft:
    """Its first choice, which says what it is, differs; or its name does."""
    dropped = [key for key in old.recipe.choices if _belongs(key, piece)]
    main = min(
        dropped, key=lambda key: (":" in key, key.split("/")[1].split()[0] not in _DEFINING), default=None
    )
    for _ in range(_TRIES):
        recipe = deepcopy(old.recipe)
        recipe.worn = []
        recipe.choices = {key: rank for key, rank in recipe.choices.items() if key not in dropped}
        recipe.cast = {part: name for part, name in recipe.cast.items() if not _belongs(part, piece)}
        new = Draft(Chooser(recipe, rng, taken))
        if piece in recipe.cast or (main and recipe.choices.get(main) != old.recipe.choices[main]):
            return new
    raise Refusal("Il n’y a pas d’autre version de cet élément : réécris-le à ta façon.")


def _follow(row: Any, old: Any, new: Any, fields: tuple[str, ...], names: list[tuple[Name, Name]]) -> None:
    for field in fields:
        text = getattr(row, field)
        if text == getattr(old, field):
            text = getattr(new, field)
        else:
            for before, after in names:
                text = wording.renamed(text, before, after)
        setattr(row, field, text[:120] if field in ("name", "title") else text)


def _follow_items(
    scenario: Scenario, old: Draft, new: Draft, group: str, names: list[tuple[Name, Name]]
) -> None:
    before, after = ({piece.key: piece for piece in draft.pieces} for draft in (old, new))
    items = list(Item.everything.filter(scenario=scenario))
    stages = {item.piece: item.pk for item in items if item.piece}
    for item in items:
        was, now = (pieces.get(item.piece, Piece("", "", "")) for pieces in (before, after))
        if _belongs(item.piece, group) and group != "quest" and group not in old.parts:
            own = [text for field in _WORDS if (text := getattr(item, field)) and text != getattr(was, field)]
            item.title, item.text, item.notes = (
                now.title,
                now.text,
                now.notes + _FORMER * bool(own) + "\n".join(own),
            )
            item.characteristic = now.settings.get("characteristic", item.characteristic)
            item.die = now.settings.get("die", item.die)
            if now.stage != was.stage:
                item.scene_id = stages.get(now.stage)
        else:
            _follow(item, was, now, _WORDS, names)
    Item.everything.bulk_update(items, [*_WORDS, "characteristic", "die", "scene"])
