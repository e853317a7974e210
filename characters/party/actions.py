from collections.abc import Mapping
from typing import Any

from campaigns.models import Campaign
from characters.models import Subject
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action


@action("characters.subject")
def define(rec: Recorder, *, campaign: Campaign, subject: Subject | None, fields: Mapping[str, Any]) -> None:
    """Notes the subject's id as `subject`."""
    if subject is None:
        subject = rec.create(Subject(campaign=campaign, **fields))
    else:
        rec.set(subject, **fields)
    rec.note(subject=subject.pk)
    _tell(rec, f"Le sujet « {subject.name} » est enregistré.")


@action("characters.subject_card")
def count_card(rec: Recorder, *, subject: Subject, name: str, counts: bool) -> None:
    others = [each for each in subject.excluded if each != name]
    if rec.set(subject, excluded=others if counts else [*others, name]):
        _tell(rec, f"{name} {'compte de nouveau' if counts else 'ne compte plus'} pour « {subject.name} ».")


@action("characters.subject_removed")
def remove(rec: Recorder, *, subject: Subject) -> None:
    rec.retire(subject)
    _tell(rec, f"Le sujet « {subject.name} » est retiré.")


def _tell(rec: Recorder, text: str) -> None:
    rec.say(text, to=MJ_ONLY)
    rec.signal("subjects", to=EVERYONE)
