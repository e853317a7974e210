"""Playing a card out of combat, and settling its effect."""

from characters import audiences
from characters.actions import effects, holdings
from characters.models import Character, Copy, Until
from rulebook import casting, french, mana
from rulebook.terms import BardaState, Zone
from scenarios.play.models import PlayedCard
from scenarios.play.queries import hand
from scenarios.play.queries.presence import out_of_play
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action


@action("play.cast", final=True)
def cast(
    rec: Recorder,
    *,
    character: Character,
    copy: Copy,
    sources: list[Copy],
    kind: casting.Kind = casting.Kind.SPELL,
    x: int = 0,
    half: int = 0,
    intent: str = "",
    secret: bool = False,
) -> None:
    card, from_barda = copy.printing.card, copy.zone == Zone.BARDA
    used = [copy] if from_barda else [copy, *sources]
    rec.require(len(set(used)) == len(used), "Une même carte ne peut pas servir deux fois.")
    holdings.check_held(rec, character, used)
    rec.objection(out_of_play(character))
    rec.rule(not character.in_fight, f"{character.name} est en combat : les cartes se jouent sur la table.")
    held = hand.Hand(character)
    rec.rule(not held.obstacle(copy), held.obstacle(copy))
    if not from_barda:
        only_as = "elle ne se joue que comme petit objet, transplanement ou destin"
        rec.rule(
            kind in casting.kinds(held.candidate(copy)), f"{card.name} est hors compétences : {only_as}."
        )
        paid, with_consent = (
            mana.pays(
                hand.costs(card)[half], [hand.source_of(each, indirect=indirect) for each in sources], x
            )
            for indirect in (False, True)
        )
        rec.rule(with_consent, f"Ces sources ne paient pas le coût {french.of(card.name)}.")
        rec.rule(
            paid or not with_consent,
            "Un sort, ou une carte qui crée un Trésor, ne paie que si le MJ le veut.",
        )

    rec.create(
        PlayedCard(
            **PlayedCard.now(character.campaign, rec.table),
            character=character,
            printing=copy.printing,
            kind="" if from_barda else kind,
            x=x,
            paid_with="" if from_barda else holdings.describe(sources),
            intent=french.typeset(intent),
            loyalty=copy.loyalty if card.is_creature else "",
            is_double=copy.is_double,
            secret=secret,
        )
    )
    rec.note(character=character.pk, card=card.name, from_barda=from_barda, public=not secret)
    manner = "barda" if from_barda else kind.label.lower() + (f", X = {x}" if x else "")
    text = f"{character.name} {'utilise' if from_barda else 'joue'} {card.name} ({manner})"
    private = audiences.private(character)
    rec.say(
        f"{text} : « {intent} »" if intent else f"{text}.",
        to=private if secret else EVERYONE,
        about=character,
    )
    _spend(rec, character, used, secret)


def _spend(rec: Recorder, character: Character, used: list[Copy], secret: bool) -> None:
    private = audiences.private(character)
    if gone := hand.lost(used):
        holdings.take(rec, character, gone, Copy.Fate.PLAYED)
        text = f"{character.name} rend au MJ {holdings.describe(gone)}."
        rec.say(text, to=private if secret else holdings.readers(character, gone), about=character)
        for copy in gone:
            if lender := copy.lender:
                text = (
                    f"{character.name} a dépensé {copy.printing.card.name}, un prêt {french.of(lender.name)}."
                )
                rec.say(text, to=private | audiences.private(lender), about=lender)
    if spent := rec.set_all(hand.consumed(used), barda_state=BardaState.CONSUMED):
        text = f"{character.name} consomme {holdings.describe(spent)} jusqu’au prochain scénario."
        rec.say(text, to=private if secret else holdings.readers(character, spent), about=character)
        if not all(copy.secret for copy in spent):
            rec.signal("party", to=EVERYONE)


def mark_settled(rec: Recorder, played: PlayedCard | None) -> None:
    """As part of the action that applies its effect. A summons or an enchantment then stays in view."""
    if played and not played.settled:
        lasts = casting.lingers(played.printing.card.types, played.kind)
        rec.set(played, settled=True, until=Until.SCENE if lasts else "")
        rec.signal("play", to=audiences.private(played.character) if played.secret else EVERYONE)


@action("play.settle")
def settle(rec: Recorder, *, played: PlayedCard, countered: bool = False) -> None:
    rec.require(not played.settled, "L’effet de cette carte est déjà réglé.")
    character, name = played.character, played.printing.card.name
    if not countered:
        mark_settled(rec, played)
        rec.say(f"L’effet {french.of(name)} est réglé.", to=MJ_ONLY, about=character)
        return
    rec.set(played, settled=True)
    remark = "le coup porte, mais affaibli" if played.kind == casting.Kind.MAGIC_TECHNIQUE else ""
    text = f"La carte {french.of(character.name)}, {name}, est contrée{effects.because(remark)}."
    rec.say(text, to=audiences.private(character) if played.secret else EVERYONE, about=character)
