"""A character as a file that its player can keep: the sheet as they see it, in plain terms."""

from typing import Any

from cards import portable
from characters.models import Character, Condition, Writings
from tables import archives
from tables.journal import values

FORMAT = "arpenteur.character"
_NOT_ON_THE_SHEET = ("seat", "portrait", "frozen_bonuses", "in_fight")
_NOT_ON_A_CARD = ("holder", "lender", "fate", "reviewed")


def dump(character: Character) -> dict[str, Any]:
    """Never holds the MJ's notes or the états that only the MJ knows of, whoever asks."""
    sheet = [name for name in character.journaled if name not in _NOT_ON_THE_SHEET]
    copies = list(character.copies.order_by("created_at", "pk"))
    conditions = character.conditions.exclude(visibility=Condition.Visibility.MJ)
    return {
        "campaign": character.campaign.name,
        **{name: values.read(character, name) for name in sheet},
        **Writings.objects.values("history", "mission", "notes").get(character=character),
        "portrait": archives.encode_bytes(character.portrait.data) if character.portrait else None,
        "skills": list(character.skills.values("text", "source")),
        "boons": list(character.boons.values("effect", "reason")),
        "titles": list(character.titles.values("name", "skills")),
        "conditions": list(conditions.values("name", "effect")),
        "reputations": list(character.reputations.values("plane", "points")),
        "contacts": list(character.contacts.values("plane", "name", "note")),
        "decks": values.encode(list(character.decks.values("id", "name", "ally"))),
        "copies": [
            {
                "id": str(copy.pk),
                "borrowed": copy.lender_id is not None,
                **{name: values.read(copy, name) for name in copy.journaled if name not in _NOT_ON_A_CARD},
            }
            for copy in copies
        ],
        "cards": portable.dump(copy.printing_id for copy in copies),
    }
