"""What is still missing before a scenario can be played."""

from dataclasses import dataclass

from django.db.models import Count, F, Q
from django.urls import reverse

from campaigns import story
from campaigns.access import Viewer
from characters import access as characters
from characters.models import Character
from characters.queries import figures
from rulebook import french
from scenarios.prep.models import Item, Scenario
from scenarios.prep.queries.outline import Outline
from shops.models import Stock


@dataclass(frozen=True)
class Check:
    ok: bool
    text: str
    url: str = ""


@dataclass(frozen=True)
class Mission:
    character: Character
    text: str
    checked: bool


@dataclass(frozen=True)
class Readiness:
    checks: list[Check]
    missions: list[Mission]

    @property
    def missing(self) -> int:
        return sum(not check.ok for check in self.checks) + sum(not m.checked for m in self.missions)


def of(viewer: Viewer, scenario: Scenario, outline: Outline) -> Readiness:
    party = list(characters.party(viewer).select_related("writings"))
    fights = sum(node.item.kind == Item.Kind.FIGHT for node in outline.everything)
    main = any(node.item.is_main for node in outline.quests)
    checks = [
        Check(main, "Une quête principale" if main else "Il manque la quête principale"),
        Check(bool(fights), french.count(fights, "combat") if fights else "Il faut au moins un combat"),
        *_bare_fights(outline),
        *_links(viewer, scenario, outline),
        *_shops(scenario),
        *_decks(viewer, party),
    ]
    missions = [Mission(one, one.writings.mission, one.pk in scenario.missions_checked) for one in party]
    return Readiness([Check(check.ok, french.typeset(check.text), check.url) for check in checks], missions)


def _bare_fights(outline: Outline) -> list[Check]:
    """A composed one that found no cards. For their own fights, MJs often bring a deck without listing it."""
    return [
        Check(False, f"{node.item.title} : pas de deck", reverse("prep:enemy", args=[node.item.pk]))
        for node in outline.everything
        if node.item.kind == Item.Kind.FIGHT and node.item.piece and not node.cards
    ]


def _links(viewer: Viewer, scenario: Scenario, outline: Outline) -> list[Check]:
    texts = [text for node in outline.everything for text in (node.item.full_text, node.item.full_notes)]
    names = story.unknown_names(viewer, [scenario.pitch, scenario.notes, *texts])
    quoted = french.listing([f"« {name} »" for name in names])
    return [Check(False, f"Ni carte ni entrée du monde ne s’appelle {quoted}")] if names else []


def _shops(scenario: Scenario) -> list[Check]:
    shops = list(scenario.shops.all())
    foreign = ~Q(printing__plane="") & ~Q(shop__plane="") & ~Q(printing__plane=F("shop__plane"))
    counts = (
        Stock.objects.filter(shop__in=shops)
        .order_by()
        .values("shop")
        .annotate(
            estimated=Count("pk", filter=Q(estimated=True)),
            foreign=Count("pk", filter=foreign & Q(printing__card__is_basic=False)),
        )
    )
    by_shop = {row["shop"]: row for row in counts}
    checks = []
    for shop in shops:
        url = reverse("shops:shop", args=[shop.pk])
        if shop.pk not in by_shop:
            checks.append(Check(False, f"{shop.name} : rien en rayon", url))
            continue
        if estimated := by_shop[shop.pk]["estimated"]:
            missing = french.count(estimated, "prix manquant, estimé", "prix manquants, estimés")
            checks.append(Check(False, f"{shop.name} : {missing}", url))
        if strangers := by_shop[shop.pk]["foreign"]:
            checks.append(
                Check(False, f"{shop.name} : {french.count(strangers, 'carte')} d’un autre plan", url)
            )
    return checks or ([Check(True, "Boutiques garnies, prix connus, cartes du bon plan")] if shops else [])


def _decks(viewer: Viewer, party: list[Character]) -> list[Check]:
    statuses = figures.deck_statuses(party, viewer.rules)
    checks = []
    for character in party:
        url = reverse("characters:cards", args=[character.pk])
        if not statuses[character.pk]:
            checks.append(Check(False, f"{character.name} n’a pas de deck", url))
        for status in statuses[character.pk]:
            if not status.legality.legal:
                text = (
                    f"{character.name}, « {status.deck.name} » illégal : {', '.join(status.legality.fixes)}"
                )
                checks.append(Check(False, text, url))
    return checks or ([Check(True, "Tous les decks sont légaux")] if party else [])
