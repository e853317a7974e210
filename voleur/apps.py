from django.apps import AppConfig


class VoleurConfig(AppConfig):
    name = "voleur"

    def ready(self) -> None:
        from tables.accounts.actions.account import ON_VACANCY
        from voleur.actions import lobby

        ON_VACANCY.append(lobby.pass_hosting)
