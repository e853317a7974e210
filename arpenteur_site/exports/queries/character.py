"""A character as a file that its player can keep: the sheet as they see it, in plain terms."""

from typing import Any

from cards import portable
from characters.models import Boon, Character, Condition, Contact, Copy, Reputation, Skill, Title, Writings
from characters.models.character import Owned
from tables import archives
from tables.journal import values

FORMAT = "arpenteur.character"
_NOT_ON_THE_SHEET = ("seat", "portrait", "frozen_bonuses", "in_fight")
_NOT_ON_A_CARD = ("holder", "lender", "fate", "reviewed")
SHEET = [name for name in Character.journaled if name not in _NOT_ON_THE_SHEET]
CARD = [name for name in Copy.journaled if name not in _NOT_ON_A_CARD]
PROSE = ("history", "mission", "notes", "wishes")
# Each list's key, which is also its relation's name.
TRAITS: dict[str, tuple[type[Owned], tuple[str, ...]]] = {
    "skills": (Skill, ("text", "source")),
    "boons": (Boon, ("effect", "reason")),
    "titles": (Title, ("name", "skills")),
    "conditions": (Condition, ("name", "effect", "visibility")),
    "reputations": (Reputation, ("plane", "points")),
    "contacts": (Contact, ("plane", "name", "note")),
}


def dump(character: Character) -> dict[str, Any]:
    """Never holds the MJ's notes or the états that only the MJ knows of, whoever asks."""
    copies = list(character.copies.order_by("created_at", "pk"))
    lists = {key: getattr(character, key).all() for key in TRAITS}
    lists["conditions"] = character.conditions.exclude(visibility=Condition.Visibility.MJ)
    return {
        "campaign": character.campaign.name,
        **{name: values.read(character, name) for name in SHEET},
        **Writings.objects.values(*PROSE).get(character=character),
        "portrait": archives.encode_bytes(character.portrait.data) if character.portrait else None,
        **{key: list(lists[key].values(*names)) for key, (_, names) in TRAITS.items()},
        "decks": values.encode(list(character.decks.values("id", "name", "ally"))),
        "copies": [
            {
                "id": str(copy.pk),
                "borrowed": copy.lender_id is not None,
                **{name: values.read(copy, name) for name in CARD},
            }
            for copy in copies
        ],
        "cards": portable.dump(copy.printing_id for copy in copies),
    }
