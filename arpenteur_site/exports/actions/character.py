"""A character file brought into a campaign. It arrives without a player: the MJ then gives it one."""

import uuid
from collections.abc import Iterable
from typing import Any, TypeVar

from django.contrib.postgres.fields import ArrayField
from django.core.exceptions import ValidationError
from django.db import models

from arpenteur_site.exports.queries import character as written
from campaigns.models import Campaign
from cards import portable
from characters import audiences
from characters.models import Character, Copy, Deck, Writings
from rulebook import abilities, french
from rulebook.terms import Upgrade, Zone, colour_string
from tables import archives
from tables.journal import Recorder, action
from tables.models import Picture

_Row = TypeVar("_Row", bound=models.Model)

_LONGEST_TEXT = 100_000
_LONGEST_ABILITY = 1000
_LARGEST = {"gold": 1_000_000_000, "price": 1_000_000_000, "token_unlocked": abilities.SLOTS}
_LARGEST_OTHERWISE = 9999
_LINKS = ("printing", "decks", "ally_skills", "lent_with")


@action("characters.import")
def load(rec: Recorder, *, campaign: Campaign, body: dict[str, Any], character_id: uuid.UUID) -> None:
    body = {"visited_planes": [], "wishes": "", "preset": "", **body}  # Not in release 1.0.0.
    character = _row(Character, body, written.SHEET, pk=character_id, campaign=campaign)
    _check_sheet(character)
    character.life = min(character.life, character.max_life)  # It may have been exported in a fight.
    if body.get("portrait"):
        character.portrait = Picture.objects.create(table=rec.table, data=archives.picture(body["portrait"]))
    rec.create(character)
    _row(Writings, body, written.PROSE, character=character).save()
    for key, (model, names) in written.TRAITS.items():
        records = archives.records(body, key)
        rows = [_row(model, record, names, character=character) for record in records]
        if key == "reputations" and len({record["plane"] for record in records}) < len(records):
            raise archives.damaged("un plan a deux réputations")
        rec.create_all(rows)
    borrowed = _load_cards(rec, character, body)
    rec.say(f"{character.name} arrive d’une autre table.", to=audiences.public(character), about=character)
    if borrowed:
        left = french.count(borrowed, "carte empruntée est restée", "cartes empruntées sont restées")
        rec.say(f"{left} chez qui de droit.", to=audiences.private(character), about=character)


def _load_cards(rec: Recorder, character: Character, body: dict[str, Any]) -> int:
    """Returns how many borrowed cards were left out."""
    printings = portable.load(body, character.campaign.mj)
    listed = archives.records(body, "copies")
    owned = {str(record.get("id")): record for record in listed if not record.get("borrowed")}
    deck_records = {str(record.get("id")): record for record in archives.records(body, "decks")}
    copy_ids, deck_ids = ({old: uuid.uuid4() for old in records} for records in (owned, deck_records))
    tags = [name for name in written.CARD if name not in _LINKS]
    copies = []
    for old, record in owned.items():
        if str(record.get("printing")) not in printings:
            raise archives.damaged("il cite une carte inconnue")
        printing = printings[record["printing"]]
        copy = _row(Copy, record, tags, pk=copy_ids[old], holder=character, printing=printing, reviewed=True)
        copy.decks = _renamed(record.get("decks"), deck_ids) if copy.zone == Zone.RESERVE else []
        copy.ally_skills = _renamed(record.get("ally_skills"), copy_ids)
        copy.in_hands_of = character
        copies.append(copy)
    rec.create_all(copies)
    decks = [
        _row(Deck, record, ["name"], pk=deck_ids[old], character=character)
        for old, record in deck_records.items()
    ]
    for deck, record in zip(decks, deck_records.values(), strict=True):
        deck.ally_id = copy_ids.get(str(record.get("ally")))
    rec.create_all(decks)
    return sum(bool(record.get("borrowed")) for record in listed)


def _renamed(ids: object, new: dict[str, uuid.UUID]) -> list[uuid.UUID]:
    """Ids that name nothing in the file, such as a deleted deck's, are dropped."""
    if not isinstance(ids, list):
        raise archives.damaged("une carte est incomplète")
    return [new[old] for old in map(str, ids) if old in new]


def _row(model: type[_Row], record: dict[str, Any], names: Iterable[str], **given: Any) -> _Row:
    for name in names:
        if name not in record or not _fits(model._meta.get_field(name), record[name]):
            raise archives.damaged(f"« {name} » manque ou est incorrect")
        given[name] = record[name]
    return model(**given)


def _fits(field: Any, value: Any) -> bool:
    if value is None:
        return bool(field.null)
    if isinstance(field, ArrayField):
        return isinstance(value, list) and all(_fits(field.base_field, each) for each in value)
    if isinstance(field, models.BooleanField):
        return isinstance(value, bool)
    if isinstance(field, models.JSONField):
        return isinstance(value, type(field.get_default()))
    if isinstance(field, models.IntegerField):
        if type(value) is not int or abs(value) > _LARGEST.get(field.name, _LARGEST_OTHERWISE):
            return False
    elif not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        return False
    try:
        field.run_validators(value)
    except ValidationError:
        return False
    return not field.choices or value in dict(field.flatchoices) or value == field.get_default()


def _check_sheet(character: Character) -> None:
    """What the columns' own types let through."""
    checks = {
        "name": character.name.strip(),
        "max_life": character.max_life,
        "colours": character.colours == colour_string(character.colours),
        "upgrades": all(
            name in tuple(Upgrade) and type(times) is int and 0 <= times <= _LARGEST_OTHERWISE
            for name, times in character.upgrades.items()
        ),
        "token_abilities": len(character.token_abilities) <= abilities.SLOTS
        and all(map(_is_ability, character.token_abilities)),
    }
    for name, holds in checks.items():
        if not holds:
            raise archives.damaged(f"« {name} » est incorrect")


def _is_ability(ability: Any) -> bool:
    if not isinstance(ability, dict) or ability.keys() != {"cost", "text"}:
        return False
    cost, text = ability["cost"], ability["text"]
    readable = isinstance(cost, str) and abilities.read_cost(cost) == cost
    return readable and isinstance(text, str) and len(text) <= _LONGEST_ABILITY
