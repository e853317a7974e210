from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "scenarios.combat"

    def ready(self) -> None:
        from cards import intake
        from characters.actions import effects, status
        from scenarios.combat import access
        from scenarios.combat.actions import challenges, losses, steps
        from scenarios.play.actions import presence

        intake.register_shown(access.cards_shown)
        effects.ON_KNOCKOUT.append(steps.mark_knockout)
        status.ON_LEAVING.extend([presence.drop_tests, challenges.withdraw_for_good])
        presence.AFTER_LEAVING.append(losses.charge_for_leaving)
