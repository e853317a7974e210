from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "scenarios.combat"

    def ready(self) -> None:
        from cards import intake
        from scenarios.combat import access
        from scenarios.combat.actions import losses
        from scenarios.play.actions import presence

        intake.register_shown(access.cards_shown)
        presence.AFTER_LEAVING.append(losses.charge_for_leaving)
