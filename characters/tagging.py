"""Suggested tags for cards that have just arrived."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from cards.models import Card
from characters.models import Character, Copy, Skill, Title
from rulebook import belongings, bonuses, callings, kinship
from rulebook.terms import Origin
from tables.models.watching import watching
from tables.prepared import prepared

_ITEM_TAGS = ("attack", "defence", "skills", "single_use")
_usual_skills = functools.lru_cache(maxsize=256)(callings.usual_skills)


@prepared
def _written(character_id: UUID) -> QuerySet[Skill, tuple[str]]:
    titles = Title.objects.filter(character=character_id).order_by().values_list("skills")
    return Skill.objects.filter(character=character_id).order_by().values_list("text").union(titles)


def written_skills(character: Character) -> list[str]:
    """The compétences on the sheet, those of titres included."""
    return sorted(text for (text,) in _written(character.pk))


def likely_in_skill(character: Character, card: Card, written: Sequence[str] = ()) -> bool:
    """A guess from the card's types and names, and from the character's craft. It makes no query."""
    if card.is_basic or card.is_plane:
        return False
    usual = _usual_skills(character.race, tuple(character.classes), character.art, character.weapons)
    return (
        kinship.in_skill(_kin(character), _names(card), card.subtypes)
        or callings.practises(character.classes, character.art, card)
        or callings.covers([*usual, character.gains, *written], card)
    )


def suggest(character: Character, copies: Sequence[Copy]) -> None:
    """Fill in the tags of unsaved copies, in two queries at most.

    Barda tags are filled in whatever the zone: they act only there, and are ready when the card gets there.
    """
    judged = {copy.printing.card_id for copy in copies if not copy.printing.card.is_basic}
    earlier, written = _earlier(character, judged), written_skills(character) if judged else []
    with watching(None):  # A suggestion is the MJ's to correct: it stands in the way of no undo.
        for copy in copies:
            copy.plane = copy.printing.plane
            copy.reviewed = copy.printing.card.is_basic
            if not copy.reviewed:
                _guess(character, copy, written)
                _follow(copy, earlier[copy.printing.card_id])


def _guess(character: Character, copy: Copy, written: Sequence[str]) -> None:
    card = copy.printing.card
    # A character knows how to use what they created.
    created = copy.origin == Origin.CREATED and not card.is_plane
    copy.in_skill = created or likely_in_skill(character, card, written)
    if copy.origin != Origin.START:  # Everyone starts with as many: see `collection.actions.decks`.
        copy.characteristic = bonuses.evoked(card)
    if card.is_creature:
        copy.loyalty = belongings.suggested_loyalty(copy.origin)
    if belongings.can_travel(card.types, card.subtypes):
        text = card.text_en or card.text
        copy.class_linked = kinship.class_linked(_kin(character), _names(card), card.subtypes)
        copy.attack, copy.defence = belongings.equipment_modifiers(text)
        copy.single_use = belongings.looks_single_use(card.name_en or card.name, card.types, text)


def _follow(copy: Copy, earlier: list[Copy]) -> None:
    """What the MJ decided for the same card wins over a guess. Skills are each character's own."""
    decided = [old for old in earlier if old.reviewed]
    # One card gives one bonus at a table, even before the MJ's review.
    if model := next((old for old in earlier if old.reviewed or old.characteristic), None):
        copy.characteristic = model.characteristic
    if decided:
        for name in _ITEM_TAGS:
            setattr(copy, name, getattr(decided[0], name))
    if same_printing := next((old for old in decided if old.printing_id == copy.printing_id), None):
        copy.plane = same_printing.plane
    if own := next((old for old in decided if old.holder_id == copy.holder_id), None):
        copy.in_skill, copy.class_linked, copy.ally_skills = own.in_skill, own.class_linked, own.ally_skills


@prepared
def _copies_of(campaign_id: UUID, card_ids: list[UUID]) -> QuerySet[Copy]:
    return (
        Copy.everything.filter(holder__campaign=campaign_id, printing__card__in=card_ids)
        .exclude(reviewed=False, characteristic="")
        .select_related("printing")
        .order_by("retired", "-created_at")
    )


def _earlier(character: Character, card_ids: set[UUID]) -> dict[UUID, list[Copy]]:
    """The copies that the MJ tagged, lost ones too: this character's first, then the latest."""
    found: dict[UUID, list[Copy]] = defaultdict(list)
    rows = _copies_of(character.campaign_id, list(card_ids))
    for copy in sorted(rows, key=lambda row: row.holder_id != character.pk):
        found[copy.printing.card_id].append(copy)
    return found


def _kin(character: Character) -> kinship.Kin:
    classes = tuple(character.classes)
    return kinship.kin(character.race, classes, character.tribe, character.art, character.weapons)


def _names(card: Card) -> str:
    """With the subtypes as printed, which are French for a typed-in card."""
    return (
        f"{card.name} {card.name_en} {card.type_line.partition('—')[2] or card.type_line.partition(':')[2]}"
    )
