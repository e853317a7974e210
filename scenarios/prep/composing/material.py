"""The plots, the local colour of plans, and what they share. docs/preparing.md describes the files."""

import functools
import tomllib
from importlib.resources import files
from typing import Any

from rulebook import french
from rulebook.terms import Term

Data = dict[str, Any]
INTRODUCTION = "introduction"
_FOLDER = files(__package__)


class Length(Term):
    SHORT = "short", "Courte"
    USUAL = "usual", "Une soirée"
    LONG = "long", "Deux soirées"


# Sub-quests, shops and detours.
PORTIONS = {Length.SHORT: (1, 2, 0), Length.USUAL: (2, 2, 1), Length.LONG: (3, 3, 2)}


@functools.cache
def _file(name: str) -> Data:
    return tomllib.loads(_FOLDER.joinpath(f"{name}.toml").read_text("utf-8"))


@functools.cache
def _folder(name: str) -> dict[str, Data]:
    keys = sorted(file.name.removesuffix(".toml") for file in _FOLDER.joinpath(name).iterdir())
    return {key: _file(f"{name}/{key}") for key in keys if not key.startswith(".")}


def common() -> Data:
    return _file("common")


def plots() -> dict[str, Data]:
    return _folder("plots")


def plot(key: str) -> Data:
    return _file(key) if key == INTRODUCTION else plots()[key]


def anywhere() -> Data:
    return _folder("planes")["ailleurs"]


def colour(plane: str) -> Data:
    return _folder("planes").get(french.fold(plane)) or anywhere()


def coloured_planes() -> list[str]:
    return [data["name"] for data in _folder("planes").values() if data["name"]]


def card_names(plot: Data) -> list[str]:
    lists = [names for roles in plot["cards"].values() for names in roles.values()]
    return [name for names in (*lists, *(shop["stock"] for shop in plot["shops"])) for name in names]
