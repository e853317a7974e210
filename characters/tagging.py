"""Suggested tags for cards that have just arrived."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet
from django.db.models.functions import JSONObject

from campaigns.queries import plane_named
from cards.models import Card
from characters.models import Character, Copy, Skill, Title
from rulebook import aptitudes, belongings, bonuses, callings, kinship
from rulebook.terms import Origin
from tables.models.watching import watching
from tables.prepared import prepared

_Tags = dict[str, Any]  # Of an earlier copy, with ids as text.
_ITEM_TAGS = ("attack", "defence", "skills", "single_use")
_FOLLOWED = ("holder", "printing", "reviewed", "characteristic", "plane", "in_skill", "class_linked")


def written_skills(character: Character) -> list[str]:
    """The compétences on the sheet, those of titres included."""
    return _known(character, [])[0]


def likely_in_skill(character: Character, card: Card, written: Sequence[str] = (), plane: str = "") -> bool:
    """A guess from the card's types, names and effect. It makes no query."""
    if card.is_basic or card.is_plane:
        return False
    aptitude = aptitudes.of(
        character.race,
        tuple(character.classes),
        (character.art, character.weapons, character.gains, *written),
        character.gives_up,
    )
    return (
        kinship.in_skill(_kin(character), _names(card), card.subtypes)
        or callings.practises(character.classes, character.art, card)
        or aptitude.covers(card, plane)
    )


def suggest(character: Character, copies: Sequence[Copy]) -> None:
    """Fill in the tags of unsaved copies, in one query at most.

    Barda tags are filled in whatever the zone: they act only there, and are ready when the card gets there.
    """
    judged = {copy.printing.card_id for copy in copies if not copy.printing.card.is_basic}
    written, tagged = _known(character, list(judged)) if judged else ([], [])
    earlier = _earlier(character, tagged)
    with watching(None):  # A suggestion is the MJ's to correct: it stands in the way of no undo.
        for copy in copies:
            copy.reviewed = copy.printing.card.is_basic
            # A starting deck's basic lands were gained nowhere, whatever their printing.
            copy.plane = "" if copy.reviewed and copy.origin == Origin.START else copy.printing.plane
            if copy.plane and copy.printing.card.typed_in:  # Its author may have spelt it another way.
                copy.plane = plane_named(character.campaign, copy.plane)
            if not copy.reviewed:
                _guess(character, copy, written)
                _follow(copy, earlier[str(copy.printing.card_id)])


def _guess(character: Character, copy: Copy, written: Sequence[str]) -> None:
    card = copy.printing.card
    # A character knows how to use what they created.
    created = copy.origin == Origin.CREATED and not card.is_plane
    copy.in_skill = created or likely_in_skill(character, card, written, copy.plane)
    if copy.origin != Origin.START:  # Everyone starts with as many: see `collection.actions.decks`.
        copy.characteristic = bonuses.evoked(card)
    if card.is_creature:
        copy.loyalty = belongings.suggested_loyalty(copy.origin)
    if belongings.can_travel(card.types, card.subtypes):
        text = card.text_en or card.text
        copy.class_linked = kinship.class_linked(_kin(character), _names(card), card.subtypes)
        copy.attack, copy.defence = belongings.equipment_modifiers(text)
        copy.single_use = belongings.looks_single_use(card.name_en or card.name, card.types, text)


def _follow(copy: Copy, earlier: list[_Tags]) -> None:
    """What the MJ decided for the same card wins over a guess. Skills are each character's own."""
    decided = [old for old in earlier if old["reviewed"]]
    if earlier:  # One card gives one bonus at a table, even before the MJ's review.
        copy.characteristic = (decided or earlier)[0]["characteristic"]
    if decided:
        for name in _ITEM_TAGS:
            setattr(copy, name, decided[0][name])
    if same_printing := next((old for old in decided if old["printing"] == str(copy.printing_id)), None):
        copy.plane = same_printing["plane"]
    if own := next((old for old in decided if old["holder"] == str(copy.holder_id)), None):
        copy.in_skill, copy.class_linked = own["in_skill"], own["class_linked"]
        copy.ally_skills = list(map(UUID, own["ally_skills"]))


@prepared
def _sheet_and_copies(character_id: UUID, campaign_id: UUID, card_ids: list[UUID]) -> QuerySet[Any, Any]:
    """One query, since each purchase makes it."""
    tags = {name: name for name in (*_FOLLOWED, *_ITEM_TAGS, "ally_skills")}
    tagged = (
        Copy.everything.filter(holder__campaign=campaign_id, printing__card__in=card_ids)
        .exclude(reviewed=False, characteristic="")
        .order_by("retired", "-created_at")
    )
    return (
        Character.everything.filter(pk=character_id)
        .order_by()
        .values_list(
            ArraySubquery(Skill.objects.filter(character=OuterRef("pk")).values("text")),
            ArraySubquery(Title.objects.filter(character=OuterRef("pk")).values("skills")),
            ArraySubquery(tagged.values(tags=JSONObject(card="printing__card", **tags))),
        )
    )


def _known(character: Character, card_ids: list[UUID]) -> tuple[list[str], list[_Tags]]:
    """The written compétences, and the campaign's tagged copies of these cards, lost ones too."""
    [(*written, tagged)] = _sheet_and_copies(character.pk, character.campaign_id, card_ids)
    return sorted(text for texts in written for text in texts), tagged


def _earlier(character: Character, tagged: list[_Tags]) -> dict[str, list[_Tags]]:
    """By card: this character's first, then the latest."""
    found: dict[str, list[_Tags]] = defaultdict(list)
    for tags in sorted(tagged, key=lambda tags: tags["holder"] != str(character.pk)):
        found[tags["card"]].append(tags)
    return found


def _kin(character: Character) -> kinship.Kin:
    classes = tuple(character.classes)
    return kinship.kin(character.race, classes, character.tribe, character.art, character.weapons)


def _names(card: Card) -> str:
    """With the subtypes as printed, which are French for a typed-in card."""
    return (
        f"{card.name} {card.name_en} {card.type_line.partition('—')[2] or card.type_line.partition(':')[2]}"
    )
