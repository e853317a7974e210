"""What the demo's MJ prepared: the party, the shops and the scenarios."""

import uuid
from typing import Any

from arpenteur_site.demo import pictures
from arpenteur_site.demo.material import Cards
from campaigns.models import Campaign
from cards import basics
from cards.picks import Pick
from characters import audiences
from characters.actions import holdings
from characters.models import Character, Deck, Skill, Writings
from rulebook import creation
from rulebook.terms import Origin, Zone
from scenarios.prep.actions import cards as prepared
from scenarios.prep.actions import items
from scenarios.prep.models import Item, Scenario
from shops.actions import shops, stock
from shops.models import BoxCard
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action
from tables.models import Seat, User
from world.actions import entries
from world.models import EntryCard

COPIES = 4
LANDS = 20
IN_THE_BOX = 8
_NOT_FIELDS = ("parent", "factions", "met", "has_map", "sleeve")


@action("characters.accept")
def add_character(
    rec: Recorder, *, campaign: Campaign, seat: Seat, told: dict[str, Any], cards: Cards
) -> None:
    character = Character(
        campaign=campaign,
        seat=seat,
        status=Character.Status.ACTIVE,
        gold=campaign.rules.start_gold,
        **told["sheet"],
    )
    rec.create(character)
    texts = {key: told[key] for key in ("history", "mission", "wishes", "notes", "mj_notes")}
    Writings.objects.create(character=character, **texts)
    skills = creation.class_skills(character.classes[0], character.art, character.weapons)
    rec.create_all([Skill(character=character, text=text, source=character.classes[0]) for text in skills])
    rec.say(f"{character.name} rejoint le groupe.", to=EVERYONE, about=character)

    def give(picks: list[Pick], **tags: Any) -> None:
        holdings.give(rec, character, picks, origin=Origin.START, reviewed=True, **tags)

    deck = [rec.create(Deck(character=character, name="Deck principal")).pk]
    for name in told["deck"]:
        # One tagged copy of each, so that everyone starts with as many characteristic cards.
        tagged = int(name in told["tags"])
        give(
            [Pick(cards[name], tagged)], decks=deck, in_skill=True, characteristic=told["tags"].get(name, "")
        )
        give([Pick(cards[name], COPIES - tagged)], decks=deck, in_skill=True)
    share = LANDS // len(character.colours)
    give(
        [Pick(basics.land(colour), share) for colour in character.colours],
        decks=deck,
    )
    give([Pick(basics.land(colour), 2) for colour in character.colours])
    give([Pick(cards[name]) for name in told["reserve"]])
    item = dict(told["barda"])
    give([Pick(cards[item.pop("name")])], zone=Zone.BARDA, class_linked=True, **item)
    rec.say(
        f"{character.name} reçoit ses cartes de départ.", to=audiences.belongings(character), about=character
    )


@action("shops.create")
def add_shop(rec: Recorder, *, campaign: Campaign, told: dict[str, Any], cards: Cards) -> None:
    fields = {key: told[key] for key in ("name", "kind", "keeper", "town")}
    shop = shops.found(rec, campaign, plane=campaign.planes[0], **fields)
    for key in ("stock", "hidden"):
        picks = [Pick(cards[name], quantity) for name, quantity in told.get(key, {}).items()]
        stock.shelve(rec, shop, picks, hidden=key == "hidden")
    for name in told.get("barda", ()):
        rec.set(shop.stock.get(printing=cards[name]), barda=True)
    rec.say(f"La boutique « {shop.name} » est garnie.", to=MJ_ONLY)


def add_entry(campaign: Campaign, told: dict[str, Any], cards: Cards) -> None:
    fields = {"plane": campaign.planes[0]} | {
        key: value for key, value in told.items() if key not in _NOT_FIELDS
    }
    entry = entries.sketch(campaign, **fields)
    entry.save(force_insert=True)
    if "parent" in told:
        entries.describe(entry, parent=told["parent"])
        entries.describe(entry, pin_x=told.get("pin_x"), pin_y=told.get("pin_y"))
    for faction in told.get("factions", ()):
        entries.set_faction(entry, faction, member=True)
    if told.get("has_map"):
        entries.set_picture(entry, pictures.harbour())
    entries.add_cards(entry, EntryCard.Role.SLEEVE, [Pick(cards[name]) for name in told.get("sleeve", ())])


def add_scenario(campaign: Campaign, told: dict[str, Any], cards: Cards) -> Scenario:
    texts = {key: told[key] for key in ("title", "pitch", "notes")}
    scenario = Scenario.objects.create(campaign=campaign, plane=campaign.planes[0], **texts)
    scenario.shops.set(campaign.shops.all())
    made: dict[str, Item] = {}
    for position, fields in enumerate(map(dict, told["items"])):
        by_role, scene = fields.pop("cards", {}), made.get(fields.pop("scene", ""))
        fields["entry"] = campaign.world.filter(name=fields.get("entry", fields["title"])).first()
        item = made[fields["title"]] = Item.objects.create(
            scenario=scenario, position=position, scene=scene, **fields
        )
        if item.kind == Item.Kind.HANDOUT:
            items.set_picture(item, pictures.tide_table())
        for role, names in by_role.items():
            prepared.add(item, role, [Pick(cards[name]) for name in names], batch=uuid.uuid4())
    return scenario


def fill_box(mj: User, cards: Cards) -> None:
    """Only for an account made for the demo: a real MJ's box holds their real cards."""
    BoxCard.objects.bulk_create(
        BoxCard(owner=mj, printing=printing, quantity=IN_THE_BOX, place=f"Classeur {printing.plane}".strip())
        for printing in cards.values()
    )
