import json
import secrets
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.db import transaction
from django.urls import reverse

from arpenteur_site.demo import material
from arpenteur_site.demo.actions import prepare
from arpenteur_site.demo.actions.build import build
from rulebook import french
from tables.models import User


class Command(BaseCommand):
    help = "Ajoute une campagne de démonstration, avec de nouveaux comptes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="écrit les comptes en JSON")

    @transaction.atomic
    def handle(self, *args: Any, **options: Any) -> None:
        suffix = secrets.token_hex(3)
        passwords: dict[User, str] = {}

        def account(name: str, is_mj: bool = False) -> User:
            user = User(username=f"{french.fold(name).replace(' ', '')}-{suffix}", name=name, is_mj=is_mj)
            passwords[user] = secrets.token_hex(8)
            user.set_password(passwords[user])
            user.save()
            return user

        mj = account("MJ", is_mj=True)
        campaign = build(mj, player=account)
        prepare.fill_box(mj, material.cards(mj))
        sheets = dict(campaign.characters.values_list("seat__user", "pk"))
        accounts = [
            {
                "role": "mj" if user.is_mj else "player",
                "username": user.username,
                "password": password,
                "sheet": None if user.is_mj else reverse("characters:sheet", args=[sheets[user.pk]]),
            }
            for user, password in passwords.items()
        ]
        login = reverse("tables:sign_in")
        if options["json"]:
            self.stdout.write(json.dumps({"login": login, "accounts": accounts}))
            return
        self.stdout.write(f"La campagne « {campaign.name} » est prête. Comptes à utiliser sur {login} :")
        for user, password in passwords.items():
            self.stdout.write(f"  {user.name:<10} {user.username:<18} {password}")
