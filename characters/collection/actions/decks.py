"""Building decks out of the réserve."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from cards import basics
from cards.picks import Pick
from characters import audiences
from characters.actions import holdings
from characters.collection.queries import stacks
from characters.collection.queries.decks import bonus_cards
from characters.models import Character, Copy, Deck
from rulebook import bonuses, creation, french
from rulebook.terms import Characteristic, Origin, Zone
from tables.journal import Recorder, action

MOST_DECKS = 20


def start(rec: Recorder, character: Character, name: str, ally: Copy | None = None) -> Deck:
    character.watch("@deck")
    rec.require(character.decks.count() < MOST_DECKS, f"{MOST_DECKS} decks au plus : supprimes-en un.")
    _check_name(rec, character, name)
    return rec.create(Deck(character=character, name=name, ally=ally))


@action("collection.create_deck")
def create(
    rec: Recorder, *, character: Character, name: str, ally: Copy | None = None, model: Deck | None = None
) -> None:
    """Empty, or with the same cards as `model`: decks may share copies."""
    if ally:
        is_ally = (
            ally.holder_id == character.pk and ally.zone == Zone.BARDA and ally.printing.card.is_creature
        )
        rec.require(is_ally, "Un allié est une créature du barda.")
    deck = start(rec, character, name, ally)
    if model:
        character.watch("@kit")
        list_in(rec, deck, character.copies.filter(decks__contains=[model.pk]))
    rec.note(deck=deck.pk)
    _tell(rec, deck, f"crée le deck « {name} »")


def add_bonuses(rec: Recorder, character: Character, copies: Sequence[Copy]) -> list[Copy]:
    """Tag these until the character's cards carry the advised number. Writes no line."""
    character.watch("@bonuses")
    given = list(bonus_cards(character.copies.all()).values_list("characteristic", flat=True))
    plain = [copy for copy in copies if not copy.characteristic and not copy.lender_id]
    wanted = creation.ADVISED_CHARACTERISTIC_CARDS - len(given)
    tags = bonuses.propose([copy.printing.card for copy in plain], wanted, given)
    for rank, which in tags.items():
        rec.set(plain[rank], characteristic=which, reviewed=False)
    return [plain[rank] for rank in tags]


@action("collection.bonus_cards")
def propose_bonuses(rec: Recorder, *, deck: Deck) -> None:
    character = deck.character
    character.watch("@kit")
    listed = character.copies.filter(decks__contains=[deck.pk]).select_related("printing__card")
    tagged = add_bonuses(rec, character, list(listed.order_by("printing__card__folded", "created_at", "pk")))
    rec.require(
        tagged,
        f"{character.name} a déjà ses six cartes à bonus, ou rien d’autre dans ce deck ne peut en porter : "
        "il faut une carte de type connu, ni créature ni terrain.",
    )
    rec.signal(*character.topics(), to=audiences.public(character))
    groups = ((which, [copy for copy in tagged if copy.characteristic == which]) for which in Characteristic)
    told = " ; ".join(f"{which.label}, {holdings.describe(copies)}" for which, copies in groups if copies)
    text = f"Cartes à bonus {french.of(character.name)} : {told}."
    rec.say(text, to=holdings.readers(character, tagged), about=character)


@action("collection.rename_deck")
def rename(rec: Recorder, *, deck: Deck, name: str) -> None:
    former = deck.name
    _check_name(rec, deck.character, name, deck.pk)
    if rec.set(deck, name=name):
        _tell(rec, deck, f"renomme le deck « {former} » en « {name} »")


@action("collection.delete_deck")
def delete(rec: Recorder, *, deck: Deck) -> None:
    holdings.check_out_of_fight(rec, deck.character)
    deck.character.watch("@kit")
    _unlist(rec, deck, deck.character.copies.filter(decks__contains=[deck.pk]))
    rec.retire(deck)
    _tell(rec, deck, f"défait le deck « {deck.name} » et en garde les cartes")


@action("collection.add_to_deck")
def add(rec: Recorder, *, deck: Deck, like: Copy) -> None:
    """One copy like this one, so that quick taps on a row each move a card."""
    holdings.check_held(rec, deck.character, [like])
    name = like.printing.card.name
    rec.require(like.zone == Zone.RESERVE, f"{name} n’est pas dans la réserve.")
    spare = stacks.alike(like).exclude(decks__contains=[deck.pk]).order_by("decks", "created_at")[:1]
    _add(rec, deck, list(spare), f"Plus aucun exemplaire {french.of(name)} en réserve.")


@action("collection.fill_deck")
def fill(rec: Recorder, *, deck: Deck, copies: list[Copy]) -> None:
    holdings.check_held(rec, deck.character, copies)
    spare = [copy for copy in copies if copy.zone == Zone.RESERVE and deck.pk not in copy.decks]
    _add(rec, deck, spare, "Aucune de ces cartes n’est à ajouter.")


@action("collection.remove_from_deck")
def remove(rec: Recorder, *, deck: Deck, like: Copy) -> None:
    holdings.check_held(rec, deck.character, [like])
    listed = stacks.alike(like).filter(decks__contains=[deck.pk])[:1]
    _remove(
        rec, deck, list(listed), f"Plus aucun exemplaire {french.of(like.printing.card.name)} dans ce deck."
    )


@action("collection.step_land")
def step_land(rec: Recorder, *, deck: Deck, colour: str, more: bool) -> None:
    """Move a basic land between deck and réserve. When none is left, the MJ's step creates one."""
    character, land = deck.character, basics.land(colour)
    owned = character.copies.filter(zone=Zone.RESERVE, printing__card=land.card).select_related(
        "printing__card"
    )
    none_left = f"Plus {french.of(land.card.name)}"
    if not more:
        listed = owned.filter(decks__contains=[deck.pk]).order_by("-created_at")[:1]
        _remove(rec, deck, list(listed), f"{none_left} dans ce deck.")
        return
    spare = list(owned.exclude(decks__contains=[deck.pk]).order_by("decks", "created_at")[:1])
    if spare or not rec.seat.is_mj:
        _add(rec, deck, spare, f"{none_left} en réserve : achètes-en, ou demande au MJ.")
        return
    holdings.check_out_of_fight(rec, character)
    rec.rely(deck)
    origin = Origin.START if character.is_draft else Origin.GIFT
    given = holdings.give(rec, character, [Pick(land)], origin=origin, decks=[deck.pk])
    _tell(rec, deck, f"reçoit {land.card.name} dans « {deck.name} »", given)


def list_in(rec: Recorder, deck: Deck, copies: Iterable[Copy]) -> None:
    rec.rely(deck)
    for listed, group in _by_decks(copies).items():
        if deck.pk not in listed:
            rec.set_all(group, decks=[*listed, deck.pk])


def _unlist(rec: Recorder, deck: Deck, copies: Iterable[Copy]) -> None:
    rec.rely(deck)
    for listed, group in _by_decks(copies).items():
        rec.set_all(group, decks=[other for other in listed if other != deck.pk])


def _by_decks(copies: Iterable[Copy]) -> dict[tuple[UUID, ...], list[Copy]]:
    groups: dict[tuple[UUID, ...], list[Copy]] = {}
    for copy in copies:
        groups.setdefault(tuple(copy.decks), []).append(copy)
    return groups


def _add(rec: Recorder, deck: Deck, copies: list[Copy], none_left: str) -> None:
    rec.require(copies, none_left)
    holdings.check_out_of_fight(rec, deck.character)
    list_in(rec, deck, copies)
    _tell(rec, deck, f"ajoute {holdings.describe(copies)} à « {deck.name} »", copies)


def _remove(rec: Recorder, deck: Deck, copies: list[Copy], none_left: str) -> None:
    rec.require(copies, none_left)
    holdings.check_out_of_fight(rec, deck.character)
    _unlist(rec, deck, copies)
    _tell(rec, deck, f"retire {holdings.describe(copies)} de « {deck.name} »", copies)


def _check_name(rec: Recorder, character: Character, name: str, own: UUID | None = None) -> None:
    character.watch("@deck", "@deck.name")
    taken = {french.fold(deck.name) for deck in character.decks.all() if deck.pk != own}
    rec.require(french.fold(name) not in taken, f"Un deck s’appelle déjà « {name} » : choisis un autre nom.")


def _tell(rec: Recorder, deck: Deck, deed: str, copies: Sequence[Copy] = ()) -> None:
    character = deck.character
    secrets = [deck.ally] if deck.ally and deck.ally.secret else []
    rec.say(f"{character.name} {deed}.", to=holdings.readers(character, [*copies, *secrets]), about=character)
