"""The server's options, with help and errors in French."""

import argparse
from functools import partial
from typing import NoReturn

from arpenteur_site.launcher.errors import LaunchError

HELP = """\
Usage : arpenteur [options]            démarre le serveur
        arpenteur COMMANDE [--help]
Depuis les sources, « python3 run.py » remplace « arpenteur ».

Options
  --host ADRESSE        adresse d’écoute (0.0.0.0 : tout le réseau local)
  --port PORT           port d’écoute (8000)
  --workers N           nombre de processus (1)
  --no-browser          n’ouvre pas le navigateur
  --dev                 pour développer : recharge le code, détaille les erreurs

Commandes
  demo [--json]         ajoute une campagne de démonstration
  import_cards [FICHIER]  importe le catalogue des cartes
  read_list FICHIER     montre comment une liste de cartes est comprise
  backup FICHIER        sauvegarde tout, même pendant une partie
  restore FICHIER       remet une sauvegarde en place, serveur arrêté
  check_journal         vérifie l’état du jeu contre le journal
  test, bench           lancent les tests, mesurent la vitesse
  help                  liste toutes les commandes, celles de Django comprises"""

# Each worker keeps up to seven connections, and the private cluster accepts 200.
_MOST_WORKERS = 16


class _Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        return HELP + "\n"

    def error(self, message: str) -> NoReturn:
        raise LaunchError("Une option est inconnue ou n’a pas de valeur : --help en donne la liste.")


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser()
    parser.add_argument("--dev", action="store_true")
    parser.add_argument("--host", default="127.0.0.1" if "--dev" in arguments else "0.0.0.0")
    parser.add_argument("--port", default=8000, type=partial(_number, "--port", 0, 65535))
    parser.add_argument("--workers", default=1, type=partial(_number, "--workers", 1, _MOST_WORKERS))
    parser.add_argument("--no-browser", dest="browser", action="store_false")
    return parser.parse_args(arguments)


def _number(option: str, least: int, most: int, text: str) -> int:
    if not (text.isdecimal() and least <= int(text) <= most):
        raise LaunchError(f"{option} attend un nombre entre {least} et {most}, et non « {text} ».")
    return int(text)
