from django import forms

from campaigns.views.gestures import one_action
from scenarios.combat import access
from scenarios.combat.actions import end
from scenarios.combat.models import Fight
from tables.fields import NumberField

_ENDINGS = forms.ChoiceField(
    choices=[each for each in Fight.Outcome.choices if each[0] != Fight.Outcome.DECLINED]
)
finish = one_action(
    access.fight_for_mj, end.finish, "fight", outcome=_ENDINGS, pay=forms.BooleanField(required=False)
)
award = one_action(access.fight_for_participant, end.award, "fight", side=NumberField(required=False))
