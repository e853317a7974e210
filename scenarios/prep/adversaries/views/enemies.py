"""One page and one editor, for a fight's enemy and for an adversary of the library."""

from random import Random
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from cards import decklist
from cards.access import has_catalogue
from cards.picks import Pick
from rulebook import adversaries, french
from rulebook.difficulty import Level
from scenarios.prep import access, kinds
from scenarios.prep.adversaries import forms
from scenarios.prep.adversaries.actions import enemies
from scenarios.prep.adversaries.queries import proposals, reading, themes
from scenarios.prep.adversaries.queries.estimates import Gauge
from scenarios.prep.adversaries.queries.supply import Supply
from scenarios.prep.models import Adversary, Item
from shops.proposals.queries import pool
from tables import gestures, waiting
from tables.errors import Refusal
from tables.journal.acting import GONE
from tables.models import Job


@require_safe
def page(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, enemy = access.enemy(request, item_id)
    deal = decklist.hand_number(request.GET.get("main", ""))
    context = {
        "enemy": enemy,
        "fight": enemy if isinstance(enemy, Item) else None,
        "form": forms.ProposalForm.of(viewer.campaign, enemy),
        "settings": forms.EnemySettingsForm(enemy),
        "reuse": forms.ReuseForm(enemy) if isinstance(enemy, Item) else None,
        "roles": kinds.roles_of(enemy),
        "single_roles": kinds.SINGLE_ROLES,
        "has_catalogue": has_catalogue(),
        "deal": deal,
    }
    return viewer.render(
        "scenarios/prep/adversaries/enemy.html", context | reading.page(viewer.campaign, enemy, deal)
    )


def kept_aside(former: Adversary | None) -> str:
    return f" Tes cartes d’avant sont dans la bibliothèque : « {former.title} »." if former else ""


@require_POST
def propose(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, enemy = access.enemy(request, item_id)
    campaign = viewer.campaign
    terms = gestures.cleaned(forms.ProposalForm(campaign, request.POST))
    waiting.long_work(Job.Kind.PROPOSAL, enemy.title)
    read = themes.read(campaign, terms["theme"], terms.pop("plane"))
    seed = terms.pop("seed")
    supply = Supply(campaign, terms.pop("source"), read.plane, Random(seed))
    if reading.is_reserved(enemy):
        supply.free([row for row in reading.rows_of(enemy) if row.role in kinds.FORCES])
    level = Level(terms["strength"])
    forces = proposals.propose(
        supply, Gauge.facing(campaign, enemy), read.theme, level, planeswalker=terms["enemy_planeswalker"]
    )
    if not forces.lines:
        raise Refusal("Aucune carte ne convient. Change de couleurs, ou puise aussi dans le catalogue.")
    if isinstance(enemy, Adversary):
        terms["plane"] = read.plane
    former = enemies.replace(enemy, forces.lines, enemy_life=forces.life, **terms)
    told = f"Tirage n° {seed} : {french.count(forces.spells, 'sort')}"
    if read.theme.subtypes or read.theme.words:
        told += f", dont {forces.on_theme} dans le thème"
        if forces.on_theme < forces.spells / 4 and supply.source != pool.Source.CATALOGUE:
            told += ". Pour en avoir plus, puise dans le catalogue"
    if forces.spells < adversaries.SPELLS:
        told += f". Il en faudrait {adversaries.SPELLS} : ces couleurs manquent de cartes"
    return gestures.done(request, message=f"{told}.{kept_aside(former)}")


@require_POST
def replace_line(request: HttpRequest, item_id: UUID) -> HttpResponse:
    """With another card drawn for it; or, for the copies that the box lacks, with their `substitute`."""
    viewer, enemy = access.enemy(request, item_id)
    campaign = viewer.campaign
    data = gestures.cleaned(forms.LineForm(request.POST))
    rows = reading.rows_of(enemy)
    row = next((row for row in rows if row.pk == data["card"]), None)
    if row is None:
        raise Refusal(GONE)
    pick, copies = None, row.quantity
    if not data["substitute"]:
        read = themes.read(campaign, enemy.theme, enemy.plane)
        supply = Supply(campaign, pool.default_source(campaign.mj_id), read.plane, Random())
        pick = proposals.another(supply, read.theme, Level(enemy.strength), row, rows)
    elif (short := reading.lacking(campaign, enemy, rows).get(row.pk)) and short.substitute:
        copies = min(short.covered, row.quantity)
        pick = Pick(short.substitute, copies)
    if pick is None:
        raise Refusal("Aucune autre carte ne convient à cette place.")
    enemies.swap(enemy, row.pk, pick, copies=copies)
    return gestures.done(request, message=f"{pick.printing.card.name} remplace {row.printing.card.name}.")


@require_POST
def settings(request: HttpRequest, item_id: UUID) -> HttpResponse:
    _, enemy = access.enemy(request, item_id)
    enemies.describe(enemy, **gestures.cleaned(forms.EnemySettingsForm(enemy, request.POST)))
    return gestures.done(request)
