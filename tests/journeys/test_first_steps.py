from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings

from tests.support.cast import Person, make_user


def test_a_new_administrator_is_led_to_a_first_evening(screens):
    (Path(settings.DATA_DIR) / "last-phone").unlink(missing_ok=True)
    admin = Person(make_user("Maud", is_admin=True, is_mj=True))
    mj = screens.laptop(admin).go("/")
    mj.sees("Importe le catalogue des cartes")
    mj.fill("Nom de la campagne", "Les Marches grises")
    mj.tap("Créer la campagne")
    mj.sees("Aucun téléphone n’a encore joint")
    home = screens.laptop(admin).go("/")
    home.sees("Aucun n’a encore joint")

    link = urlsplit(home.page.locator("#share-url").input_value()).path
    screens.phone(extra_http_headers={"X-Forwarded-For": "192.0.2.57"}).go(link).sees("Ton prénom")
    mj.sees("Dernier téléphone arrivé")
    home.sees("la voie est libre")
    mj.tap("Reprendre les premiers pas")
    mj.tap("Ouvrir les scénarios")
    mj.page.wait_for_url("**/scenarios/")
