"""The MJ's decisions on cards. Any of them counts as a review of the card."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from cards.actions import typed
from cards.models import Card, Printing
from characters import audiences
from characters.actions import holdings
from characters.collection import linkable
from characters.collection.actions.giving import told
from characters.models import Character, Copy
from rulebook import bonuses, french
from rulebook.terms import Characteristic, Loyalty, Origin, Zone
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action, veils

_SWITCHES = {
    "in_skill": ("hors compétence", "en compétence"),
    "is_double": ("original", "double magique"),
    "secret": ("visible", "secrète"),
    "class_linked": ("sans lien avec la classe", "en lien avec la classe"),
    "single_use": ("réutilisable", "à usage unique"),
}


@action("collection.tag")
def tag(rec: Recorder, *, character: Character, copies: Sequence[Copy], tags: Mapping[str, Any]) -> None:
    """Each tag goes to the cards that can bear it, so that a whole page may be selected at once."""
    _check_holder(rec, character, copies)
    changed: dict[UUID, Copy] = {}
    wordings = {}
    for name, value in tags.items():
        reason = _unfit(name, value, copies[0])
        fitting = [copy for copy in copies if not _unfit(name, value, copy)]
        rec.require(fitting, reason)
        if differing := rec.set_all(fitting, **{name: value}):
            changed |= {copy.pk: copy for copy in differing}
            wordings[name] = _wording(name, value)
    if not changed:
        _review(rec, character, copies)
        return
    rec.set_all(copies, reviewed=True)
    for copy in changed.values() if "secret" in wordings else ():
        readers = audiences.private(character) if copy.secret else EVERYONE
        veils.restrict(rec, copy, readers, [copy.printing.card.name])
    private = bool(wordings.keys() & {"secret", "origin"})
    _tell(rec, character, list(changed.values()), ", ".join(wordings.values()), private=private)


@action("collection.tag_for_ally")
def tag_for_ally(
    rec: Recorder, *, character: Character, copies: Sequence[Copy], ally: Copy, in_skill: bool
) -> None:
    _check_holder(rec, character, [ally, *copies])
    fitting = [copy for copy in copies if not _unfit("in_skill", in_skill, copy)]
    rec.require(fitting, _unfit("in_skill", in_skill, copies[0]))
    changed = [copy for copy in fitting if (ally.pk in copy.ally_skills) != in_skill]
    for copy in changed:
        others = [other for other in copy.ally_skills if other != ally.pk]
        rec.set(copy, ally_skills=[*others, ally.pk] if in_skill else others)
    if changed:
        wording = f"{_wording('in_skill', in_skill)} pour {ally.printing.card.name}"
        _tell(rec, character, changed, wording, private=ally.secret)


@action("collection.review")
def review(rec: Recorder, *, character: Character, copies: Sequence[Copy]) -> None:
    """Keep the suggested tags."""
    _check_holder(rec, character, copies)
    _review(rec, character, copies)


@action("collection.link")
def link(rec: Recorder, *, copies: Sequence[Copy], targets: Mapping[UUID, Printing]) -> None:
    """Swap typed-in cards, by card id, for catalogue ones. Every tag stays; a missing plan is filled in."""
    campaign = rec.table.campaign
    for former in Card.objects.filter(pk__in=targets):
        for place in linkable.PLACES:
            place.link(rec, campaign, former.pk, targets[former.pk])
        typed.archive(former, True)  # Or the next search for this name would offer it again.
        if all(copy.printing.card_id != former.pk for copy in copies):
            rec.say(
                f"« {former.name} » est reliée à {targets[former.pk].card.name}, du catalogue.", to=MJ_ONLY
            )
    groups: dict[tuple[UUID, UUID], list[Copy]] = {}
    for copy in copies:
        if copy.printing.card_id in targets:
            groups.setdefault((copy.holder_id, copy.printing.card_id), []).append(copy)
    holders = Character.objects.select_related("campaign").in_bulk({holder for holder, _ in groups})
    for (holder_id, card_id), group in groups.items():
        holder, target, former = holders[holder_id], targets[card_id], group[0].printing.card
        rec.require(
            former.is_plane == target.card.is_plane or not former.types,
            f"{former.name} et {target.card.name} : une seule des deux est une carte de plan.",
        )
        rec.set_all(group, printing=target)
        rec.set_all([copy for copy in group if not copy.plane], plane=target.plane)
        if target.card.is_plane:
            rec.set_all(group, zone=Zone.PLANES, decks=[])
        text = f"{holder.name} : « {former.name} » est reliée à {target.card.name}, du catalogue."
        rec.say(text, to=holdings.readers(holder, group), about=holder)


def _check_holder(rec: Recorder, character: Character, copies: Sequence[Copy]) -> None:
    rec.require(copies, "Coche d’abord au moins une carte.")
    rec.require(
        all(copy.holder_id == character.pk for copy in copies),
        f"{character.name} n’a plus une de ces cartes.",
    )


def _review(rec: Recorder, character: Character, copies: Sequence[Copy]) -> None:
    if fresh := rec.set_all(copies, reviewed=True):
        text = f"Étiquettes validées pour {french.count(len(fresh), 'carte')} {french.of(character.name)}."
        rec.say(text, to=MJ_ONLY, about=character)
        rec.signal(f"character:{character.pk}", to=audiences.private(character))


def _unfit(name: str, value: object, copy: Copy) -> str:
    """Why this card cannot bear the tag; empty when it can."""
    card = copy.printing.card
    if name == "in_skill" and value and (card.is_basic or card.is_plane):
        return "Les terrains de base et les cartes de plan ne sont jamais en compétence."
    if name == "characteristic" and value and not bonuses.may_carry_characteristic(card.types):
        return "Ni une créature ni un terrain ne donne de caractéristique."
    # A card typed in by its name alone may well be a creature.
    if name in ("loyalty", "is_double") and value and card.types and not card.is_creature:
        return "Seule une créature a une loyauté ou un double."
    return ""


def _wording(name: str, value: Any) -> str:
    if name in _SWITCHES:
        return _SWITCHES[name][bool(value)]
    match name:
        case "characteristic":
            return f"bonus {french.of(Characteristic(value).label)}" if value else "sans caractéristique"
        case "loyalty":
            return f"loyauté {Loyalty(value).label}" if value else "sans loyauté"
        case "origin":
            return f"provenance « {Origin(value).label} »"
        case "plane":
            return f"plan {value}" if value else "sans plan"
        case "skills":
            return f"donne « {value} »" if value else "ne donne aucune compétence"
    return f"{'attaque' if name == 'attack' else 'défense'} {french.signed(value)}"


def _tell(rec: Recorder, character: Character, copies: Sequence[Copy], wording: str, private: bool) -> None:
    readers = audiences.private(character) if private else holdings.readers(character, copies)
    rec.say(f"{told(copies)} {french.of(character.name)} : {wording}.", to=readers, about=character)
    if private or not all(copy.secret for copy in copies):
        # Characteristics are public even when the cards behind them are not.
        rec.signal(*character.topics(), to=EVERYONE)
