from campaigns.views.gestures import one_action
from scenarios.combat import access
from scenarios.combat.actions import poison
from scenarios.combat.forms import DeltaForm

of_fighter = one_action(access.fighter, poison.poison_fighter, "fighter", DeltaForm)
of_enemy = one_action(access.fight_for_participant, poison.poison_enemy, "fight", DeltaForm)
