"""Mana costs as people type them: `1R`, `{1}{R}`, `2 w/u w/u`."""

import re

from rulebook.terms import colour_string

_SYMBOL = r"[2WUBRGC]/[WUBRG](?:/P)?|[WUBRG]/P|[0-9]{1,2}(?![0-9])|[WUBRGCXYS]"
_BRACED = re.compile(r"\{([^{}]+)\}")
_FILLER = re.compile(r"[\s{}(),+]+")


def normalise(typed: str) -> str:
    """The cost as it is stored. Raises ValueError for what is not one."""
    spaced = _FILLER.sub(" ", typed.upper())
    if re.sub(_SYMBOL, "", spaced).strip():
        raise ValueError(typed)
    return "".join(f"{{{symbol}}}" for symbol in re.findall(_SYMBOL, spaced))


def value(cost: str) -> int:
    leads = (symbol.split("/")[0] for symbol in _BRACED.findall(cost))
    return sum(int(lead) if lead.isdigit() else lead not in "XY" for lead in leads)


def colours(cost: str) -> str:
    return colour_string(cost)
