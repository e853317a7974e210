import uuid
from dataclasses import asdict

from django.db import transaction

from campaigns.forms import house_rules
from campaigns.models import Campaign
from cards import planes, portable
from cards.queries import holders
from rulebook import french
from rulebook.house import DEFAULT, HouseRules
from tables.audience import EVERYONE
from tables.errors import Invalid
from tables.joining.actions import mjs
from tables.journal import Actor, action
from tables.journal.acting import lock
from tables.journal.recorder import Recorder
from tables.live import signals
from tables.models import Entry, Invitation, Seat, Table, User


@action("campaign.house_rules")
def set_house_rules(rec: Recorder, *, campaign: Campaign, rules: HouseRules) -> None:
    if changes := house_rules.differences(campaign.rules, rules):
        own = {name: value for name, value in asdict(rules).items() if value != getattr(DEFAULT, name)}
        rec.set(campaign, house_rules=own)
        rec.say(f"Règles maison. {' ; '.join(changes)}.", to=EVERYONE)


def rename(campaign: Campaign, *, name: str) -> None:
    _save(campaign, name=name)


@transaction.atomic
def add_plane(campaign: Campaign, *, plane: str) -> None:
    own = _own_planes(campaign)
    if (known := planes.canonical(plane)) in planes.KNOWN:
        raise Invalid({"plane": [f"{known} est déjà proposé parmi les plans connus."]})
    if french.fold(plane) not in map(french.fold, own):
        _save(campaign, planes=sorted([*own, plane], key=french.fold))


@transaction.atomic
def remove_plane(campaign: Campaign, *, plane: str) -> None:
    """It is no longer offered. Cards, sheets and scenarios that name it keep it."""
    _save(campaign, planes=[other for other in _own_planes(campaign) if other != plane])


def _own_planes(campaign: Campaign) -> list[str]:
    lock(campaign.table_id, campaign)
    return list(campaign.planes)


def _save(campaign: Campaign, **fields: object) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(**fields)
    signals.send(campaign.table_id, campaign.topics(), to=EVERYONE)


@transaction.atomic
def found(*, mj: User, name: str, campaign_id: uuid.UUID | None = None) -> Campaign:
    """A campaign with its table, the MJ's seat and a link. The same id twice gives the same campaign."""
    table, created = Table.objects.get_or_create(pk=campaign_id or uuid.uuid4(), kind=Table.Kind.CAMPAIGN)
    if not created:
        return table.campaign
    Seat.objects.create(table=table, user=mj, name=mj.name, is_mj=True)
    Invitation.objects.create(table=table)
    return Campaign.objects.create(id=table.pk, table=table, mj=mj, name=name)


@transaction.atomic
def hand_over(actor: Actor, *, campaign: Campaign, seat: Seat) -> Entry | None:
    """The campaign draws on the new MJ's box. Its typed-in cards follow, as copies if held elsewhere."""
    lock(campaign.table_id, campaign)
    entry = mjs.pass_lead(actor, seat=seat)
    heir = campaign.table.seats.get(is_mj=True, is_second=False).user
    assert heir
    holders.held_only_at(campaign.table_id).filter(owner=campaign.mj_id).update(owner=heir)
    shared = holders.held_at([campaign.table_id]).filter(typed_in=True).exclude(owner=heir)
    portable.load({"cards": portable.dump(shared.values_list("printings", flat=True))}, heir)
    Campaign.objects.filter(pk=campaign.pk).update(mj=heir)
    return entry
