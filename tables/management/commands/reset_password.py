import secrets
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from tables.accounts import forms
from tables.accounts.actions import account
from tables.models import User

# No two characters that look alike: the password is read off a terminal.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


class Command(BaseCommand):
    help = "Donne un nouveau mot de passe à un compte, et déconnecte tous ses appareils."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", help="l’identifiant du compte")

    def handle(self, *args: Any, **options: Any) -> None:
        user = User.objects.filter(username=forms.normalise(options["username"])).first()
        if user is None:
            names = User.objects.filter(is_mj=True).order_by("username").values_list("username", flat=True)
            known = ", ".join(names) or "aucun"
            raise CommandError(f"Aucun compte « {options['username']} ». Identifiants des MJ : {known}.")
        password = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(4))
        account.set_credentials(user, username=user.username, password=password)
        self.stdout.write(f"Nouveau mot de passe de {user.username} : {password}")
        self.stdout.write("Une fois connecté, change-le dans « Mon compte ».")
