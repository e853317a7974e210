"""Changing what an enemy fights with. Like all preparation, it stays outside the journal."""

import uuid
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db import transaction

from cards.picks import Pick
from scenarios.prep import kinds
from scenarios.prep.actions import cards
from scenarios.prep.kinds import Role
from scenarios.prep.models import Adversary, Item
from tables.errors import Refusal
from tables.journal.acting import lock
from world.actions.entries import pick_or_add

TERMS = ("enemy_life", "enemy_planeswalker", "theme", "strength")


def _drawn_id(enemy: Item | Adversary, line: Any) -> UUID:
    """A line keeps this id for as long as it is as it was drawn or copied, and so shows the MJ's own work."""
    return uuid.uuid5(enemy.pk, f"{line.role} {line.printing.pk} {line.quantity} {line.turns}")


def is_handmade(enemy: Item | Adversary) -> bool:
    rows = enemy.cards.filter(role__in=kinds.FORCES).select_related("printing")
    return any(row.pk != _drawn_id(enemy, row) for row in rows)


def equip(enemy: Item | Adversary, lines: Iterable[Any]) -> None:
    """Replace its forces, and the rewards that the MJ neither chose nor paid. Under the table's lock."""
    prizes = list(enemy.cards.filter(role=Role.REWARD).select_related("printing"))
    settled = isinstance(enemy, Item) and enemy.paid
    kept = settled or any(row.pk != _drawn_id(enemy, row) for row in prizes)
    roles = [*kinds.FORCES, *[Role.REWARD] * (not kept)]
    enemy.cards.filter(role__in=roles).delete()
    rows: dict[UUID, Any] = {}
    for line in lines:
        if line.role in roles:
            fields = {name: getattr(line, name) for name in ("role", "printing", "quantity", "turns")}
            key = _drawn_id(enemy, line)
            rows[key := uuid.uuid4() if key in rows else key] = enemy.new_card(pk=key, **fields)
    cards.store(enemy, rows.values())


def _save(enemy: Item | Adversary, **fields: object) -> None:
    type(enemy).everything.filter(pk=enemy.pk).update(**fields)
    cards.changed(enemy)


def _forces(enemy: Item | Adversary) -> list[tuple[Any, ...]]:
    return sorted(
        enemy.cards.filter(role__in=kinds.FORCES).values_list("role", "printing", "quantity", "turns")
    )


def _shelve(enemy: Item | Adversary, title: str, adversary_id: UUID) -> Adversary:
    campaign = enemy.scenario.campaign if isinstance(enemy, Item) else enemy.campaign
    made = Adversary.objects.create(
        pk=adversary_id,
        campaign=campaign,
        title=title[:120],
        plane=enemy.plane,
        entry=enemy.entry or pick_or_add(campaign, ["faction", "npc"], enemy.title, enemy.plane),
        **{name: getattr(enemy, name) for name in TERMS},
    )
    equip(made, enemy.cards.select_related("printing"))
    cards.changed(made)
    return made


def _twin(enemy: Item | Adversary) -> Adversary | None:
    forces = _forces(enemy)
    alike = Adversary.objects.filter(campaign=enemy.campaign_id, cards__printing=forces[0][1]).distinct()
    return next((other for other in alike if other != enemy and _forces(other) == forces), None)


@transaction.atomic
def shelve(fight: Item, adversary_id: UUID) -> Adversary:
    """Into the library, unless it has these very cards."""
    lock(fight.campaign_id, fight)
    if not _forces(fight):
        raise Refusal("Ce combat n’a pas encore de cartes.")
    return _twin(fight) or _shelve(fight, fight.title or "Adversaire", adversary_id)


@transaction.atomic
def replace(enemy: Item | Adversary, lines: Sequence[Any], **terms: object) -> Adversary | None:
    """Cards that the MJ chose are not lost: the adversary that keeps them is returned."""
    lock(enemy.campaign_id, enemy)
    kept = None
    if is_handmade(enemy) and not _twin(enemy):
        kept = _shelve(enemy, f"{enemy.title[:100]} (version précédente)", uuid.uuid4())
    equip(enemy, lines)
    _save(enemy, **terms)
    return kept


def reuse(fight: Item, adversary: Adversary) -> Adversary | None:
    terms = {name: getattr(adversary, name) for name in TERMS}
    lines = list(adversary.cards.select_related("printing"))
    return replace(fight, lines, entry=adversary.entry or fight.entry, **terms)


@transaction.atomic
def swap(enemy: Item | Adversary, row_id: UUID, pick: Pick, *, copies: int) -> None:
    """Put `pick` in the place of so many `copies` of a line. Sent twice, it finds that line gone."""
    lock(enemy.campaign_id)
    if row := enemy.cards.filter(pk=row_id).first():
        left = [Pick(row.printing, row.quantity - copies)] * (row.quantity > copies)
        row.delete()
        cards.store(
            enemy,
            [
                enemy.new_card(role=row.role, turns=row.turns, printing=one.printing, quantity=one.quantity)
                for one in (pick, *left)
            ],
        )
        cards.changed(enemy)


@transaction.atomic
def describe(enemy: Item | Adversary, **fields: Any) -> None:
    lock(enemy.campaign_id, enemy)
    if isinstance(enemy, Adversary):
        fields["entry"] = pick_or_add(enemy.campaign, ["faction", "npc"], fields["entry"], enemy.plane)
    _save(enemy, **fields)
