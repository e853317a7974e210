from campaigns.views.gestures import one_action
from scenarios.combat import access
from scenarios.combat.actions import challenges
from scenarios.combat.forms import AnswerForm

decline = one_action(access.fighter, challenges.decline, "fighter")
accept = one_action(access.fighter, challenges.accept, "fighter", lambda _, row, data: AnswerForm(row, data))
