"""Spending XP, and the MJ's word on a Carrière."""

from collections.abc import Sequence
from dataclasses import asdict

from characters import audiences
from characters.actions import holdings
from characters.models import Character, Copy, Skill
from rulebook import creation, french, upgrades
from rulebook.terms import Colour, Rarity, Upgrade, Zone
from rulebook.upgrades import Purchase
from scenarios.ending.interlude.actions import steps
from scenarios.ending.interlude.queries.xp import COUNTERS, awaits_consent, for_barda, named, sheet_of
from scenarios.ending.models import Debt, Petition
from scenarios.ending.owed.actions import owe
from tables.audience import EVERYONE
from tables.journal import Recorder, action
from tables.models import Change

ALREADY_ASKED = "Une Carrière attend déjà l’accord du MJ."


@action("ending.spend")
def spend(
    rec: Recorder,
    *,
    character: Character,
    basket: Sequence[Purchase] = (),
    barda: Sequence[Copy] = (),
    art: str = "",
) -> None:
    """Buy the basket and the cards for the `barda`, and bank the rest. `art` goes with a Carrière."""
    current = steps.enter(rec, character)
    _check(rec, character, basket, barda)
    bill = upgrades.price([*basket, *map(for_barda, barda)], sheet_of(character), current.rules)
    rec.require(
        bill.after.xp >= 0,
        f"Ce panier coûte {french.number(bill.total)} XP, "
        f"et {character.name} en a {french.number(character.xp)}.",
    )
    rec.objection(" ".join(bill.faults))
    settled = current.interlude and rec.set(current.interlude, xp_settled=True)
    if not bill.lines:
        if settled:
            text = f"{character.name} garde {character.xp}{french.NBSP}XP pour plus tard."
            rec.say(text, to=audiences.private(character), about=character)
        return
    for name in COUNTERS:
        rec.add(character, name, getattr(bill.after, name) - getattr(character, name))
    rec.set(character, colours=bill.after.colours, upgrades=dict(bill.after.upgrades))
    rec.note(basket=[asdict(purchase) for purchase in basket], barda=[copy.pk for copy in barda], art=art)
    bought = french.listing(f"{named(purchase)} ({price})" for purchase, price in bill.lines)
    spent, left = french.number(bill.total), french.number(character.xp)
    text = f"{character.name} dépense {spent}{french.NBSP}XP : {bought}. Il lui en reste {left}."
    rec.say(text, to=audiences.private(character), about=character)
    rec.signal(*character.topics(), to=EVERYONE)
    if barda:
        holdings.move(rec, barda, Zone.BARDA)
        text = f"{character.name} prend {holdings.describe(barda)} dans son barda."
        rec.say(text, to=holdings.readers(character, barda), about=character)
    if fruits := sum(purchase.upgrade == Upgrade.FRUCTIFICATION for purchase in basket):
        owe(rec, character, Debt.Reason.FRUCTIFICATION, Rarity.COMMON, fruits * upgrades.FRUCTIFICATION_CARDS)
    for purchase, price in bill.lines:
        if purchase.upgrade == Upgrade.CARRIERE:
            _ask_for_career(rec, character, purchase.choice, art, price)


def _check(rec: Recorder, character: Character, basket: Sequence[Purchase], barda: Sequence[Copy]) -> None:
    for purchase in basket:
        rec.require(purchase.upgrade != Upgrade.BARDA, "Choisis la carte qui entre dans le barda.")
        rec.require(
            purchase.upgrade != Upgrade.AMBITION or purchase.choice in tuple(Colour), "Choisis une couleur."
        )
        rec.require(purchase.upgrade != Upgrade.CARRIERE or purchase.choice, "Nomme la nouvelle classe.")
    rec.require(len(set(barda)) == len(barda), "Une carte n’entre qu’une fois dans le barda.")
    holdings.check_held(rec, character, barda)
    for copy in barda:
        name = copy.printing.card.name
        rec.require(copy.zone == Zone.RESERVE, f"{name} n’est ni dans un deck ni dans la réserve.")
        rec.rule(not copy.lender_id, f"{name} est une carte empruntée.")


def _ask_for_career(rec: Recorder, character: Character, name: str, art: str, price: int) -> None:
    character.watch("@petition")
    rec.require(not awaits_consent(character), ALREADY_ASKED)
    if rec.seat.is_mj:
        _take_up(rec, character, name, art)
        return
    rec.create(Petition(character=character, kind=Petition.Kind.CAREER, text=name, art=art, xp=price))
    text = f"{character.name} demande au MJ la classe {name}."
    rec.say(text, to=audiences.private(character), about=character)


def _take_up(rec: Recorder, character: Character, name: str, art: str) -> None:
    rec.set(character, classes=[*character.classes, name])
    if art and not character.art:
        rec.set(character, art=art)
    character.watch("@skill", "@skill.text")
    known = set(character.skills.values_list("text", flat=True))
    texts = [text for text in creation.class_skills(name, art) if text not in known]
    rec.create_all([Skill(character=character, text=text, source=name) for text in texts])
    text = f"{character.name} embrasse une nouvelle carrière : {name}."
    rec.say(text, to=audiences.public(character), about=character)


@action("ending.career")
def rule_on_career(rec: Recorder, *, petition: Petition, accepted: bool, answer: str = "") -> None:
    """A refusal gives the XP back, and the next Carrière costs no more for it."""
    character = petition.character
    rec.require(
        petition.kind == Petition.Kind.CAREER and not petition.answered, "Cette demande a déjà sa réponse."
    )
    rec.note(**_mark_of(petition))
    rec.in_chapter_of(petition)
    rec.set(
        petition,
        answered=True,
        answer=" ".join(filter(None, ["Accordée." if accepted else "Refusée.", answer])),
    )
    if accepted:
        rec.objection(upgrades.career_refusal(petition.text, character.classes))
        _take_up(rec, character, petition.text, petition.art)
        return
    rec.add(character, "xp", petition.xp)
    bought = max(0, character.upgrades.get(Upgrade.CARRIERE, 0) - 1)
    rec.set(character, upgrades={**character.upgrades, Upgrade.CARRIERE.value: bought})
    refund = f"{character.name} retrouve {petition.xp}{french.NBSP}XP"
    text = f"Le MJ refuse la classe {petition.text} : {refund}. {answer}"
    rec.say(text.strip(), to=audiences.private(character), about=character)


def _mark_of(petition: Petition) -> dict[str, str]:
    """That of the basket which made the petition, so that revising it takes the answer back too."""
    basket = Change.objects.get(subject=petition.pk, op=Change.Op.CREATE).entry
    return {name: basket.data[name] for name in ("character", "after")}
