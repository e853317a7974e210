"""Suggested tags for cards that have just arrived."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from cards.models import Card
from characters.models import Character, Copy
from rulebook import belongings, callings, kinship
from rulebook.terms import Origin
from tables.models.watching import watching
from tables.prepared import prepared

_ITEM_TAGS = ("attack", "defence", "skills", "single_use")


def likely_in_skill(character: Character, card: Card) -> bool:
    """A guess from the card's types and names, and from the class's craft. It makes no query."""
    if card.is_basic or card.is_plane:
        return False
    is_kin = kinship.in_skill(_kin(character), _names(card), card.subtypes)
    return is_kin or callings.practises(character.classes, character.art, card)


def suggest(character: Character, copies: Sequence[Copy]) -> None:
    """Fill in the tags of unsaved copies, in one query at most.

    Barda tags are filled in whatever the zone: they act only there, and are ready when the card gets there.
    """
    earlier = _earlier(
        character, {copy.printing.card_id for copy in copies if not copy.printing.card.is_basic}
    )
    with watching(None):  # A suggestion is the MJ's to correct: it stands in the way of no undo.
        for copy in copies:
            copy.plane = copy.printing.plane
            copy.reviewed = copy.printing.card.is_basic
            if not copy.reviewed:
                _guess(character, copy)
                _follow(copy, earlier[copy.printing.card_id])


def _guess(character: Character, copy: Copy) -> None:
    card = copy.printing.card
    # A character knows how to use what they created.
    copy.in_skill = likely_in_skill(character, card) or (copy.origin == Origin.CREATED and not card.is_plane)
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
    # No guess sets a characteristic, so one that is set is the MJ's even before the review.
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
