from collections.abc import Sequence

from campaigns.models import Campaign
from cards.picks import Pick
from characters import audiences
from rulebook import french, gap
from scenarios.ending.models import Pastime, Petition
from shops.actions.shops import offer
from tables.audience import EVERYONE
from tables.journal import Recorder, action


@action("ending.answer")
def answer(rec: Recorder, *, petition: Petition, text: str = "", picks: Sequence[Pick] = ()) -> None:
    """Answer research, or a negotiation, whose `picks` go on sale to that character alone."""
    character = petition.character
    rec.require(not petition.answered, "Cette demande a déjà sa réponse.")
    rec.require(petition.kind != Petition.Kind.CAREER, "Une Carrière s’accorde ou se refuse.")
    rec.require(
        not picks or petition.kind == Petition.Kind.NEGOTIATION,
        "Seule une négociation met des cartes en vente.",
    )
    rec.require(text or picks, "Écris une réponse.")
    rec.rule(
        not picks or not character.campaign.in_scenario,
        "Une offre ne s’ouvre qu’entre deux scénarios : attends la fin de celui-ci.",
    )
    cards = french.count(sum(pick.quantity for pick in picks), "carte")
    text = text or f"Une offre de {cards} t’attend dans les boutiques."
    rec.in_chapter_of(petition)
    rec.set(petition, answered=True, answer=text)
    told = f"Le MJ répond à {character.name} ({petition.get_kind_display().lower()}) : {text}"
    rec.say(told, to=audiences.private(character), about=character)
    if picks:
        offer(rec, character, picks, f"Négociation {french.of(character.name)}")


@action("ending.pastime")
def add_pastime(
    rec: Recorder, *, campaign: Campaign, name: str, months: int, gold: int = 0, result: str = ""
) -> None:
    campaign.watch("@pastime")
    rec.require(not campaign.pastimes.filter(name=name).exists(), f"« {name} » est déjà proposée.")
    rec.create(Pastime(campaign=campaign, name=name, months=months, gold=gold, result=result))
    rec.say(f"Nouvelle occupation : « {name} », en {gap.in_months(months)}.", to=EVERYONE)


@action("ending.pastime_removed")
def remove_pastime(rec: Recorder, *, pastime: Pastime) -> None:
    """Those who have begun it can still finish."""
    rec.retire(pastime)
    rec.say(f"L’occupation « {pastime.name} » n’est plus proposée.", to=EVERYONE)
