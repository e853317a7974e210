"""The column headings of collection tools and home-made spreadsheets."""

import re

from rulebook.french import fold

# Folded. When a sheet has several headings for one role, the earliest here wins.
_HEADINGS = {
    "name": "nom de la carte, nom de carte, nom carte, card name, cardname, carte, nom, name, card, cartes, "
    "nom francais, nom fr, nom vf, vf, french name, local name, noms, cards, product name, "
    "item name, titre, intitule, designation",
    "other_name": "nom anglais, nom en, nom vo, vo, english name, name en, anglais, simple name",
    "quantity": "quantite, quantity, qte, qty, count, total qty, qt, qtt, quantites, qtes, quant, nombre, "
    "nb, nbr, nbre, exemplaires, exemplaire, nombre d exemplaires, nb exemplaires, nb d exemplaires, nb ex, "
    "nombre de cartes, nb cartes, nb de cartes, copies, amount, stock, en stock, possedees, owned",
    "foils": "foil qty, foil quantity, foil count, quantity foil, qty foil, qte foil, quantite foil, foils",
    "edition": "set code, edition code, code edition, code d edition, code extension, code set, setcode, "
    "set id, edition, extension, set, expansion, ed, serie, code",
    "set_name": "set name, edition name, nom de l edition, nom de l extension",
    "number": "collector number, card number, collector, collector no, numero de collection, numero, "
    "no, n, num, number, cn",
    "printing_id": "scryfall id, scryfallid, identifiant",
    "section": "section, board, zone, partie, category, categories, categorie",
    "sideboarded": "sideboarded, sideboard, reserve, is sideboard, side, sb, maybeboard, maybe",
    "place": "rangement, emplacement, classeur, boite, lieu, binder name, binder, folder name, folder, "
    "location, storage",
    "price": "prix po, prix en po, po, prix, prix eur, prix en euros, prix euros, prix en, prix unitaire, "
    "eur price, price eur, price, valeur",
    "plane": "plan, plane, plan d origine",
    "hidden": "stock cache",
}
_ROLES = {
    heading: (role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}
# No role by itself: such a column may also hold the names, or say which deck a card is in.
_IN_DECK = {"main", "maindeck", "main deck", "mainboard", "md", "deck", "deck principal", "principal"}
_COUNTING = re.compile(r"\b(quantit(y|ies|es?)|qty|qte|count|exemplaires|copies)\b")
_NOT_OWNED = re.compile("trade|wish|want|foil|echange|cherche|manqu")
_REMARK = re.compile(r"\(.*\)|\[.*\]")


def _role(heading: str) -> tuple[str, int] | None:
    if len(heading) > 60:
        return None
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)
    words = fold(_REMARK.sub("", spaced))
    counts = _COUNTING.search(words) and not _NOT_OWNED.search(words) and not re.search(r"\d", words)
    return _ROLES.get(fold(heading)) or _ROLES.get(words) or (("quantity", len(_ROLES)) if counts else None)


def all_for(role: str, row: list[str]) -> list[int]:
    """The columns whose heading means this, the likeliest first."""
    found = sorted((meaning, index) for index, cell in enumerate(row) if cell and (meaning := _role(cell)))
    return [index for (name, _), index in found if name == role]


def deck_column(row: list[str]) -> int | None:
    return next((index for index, cell in enumerate(row) if fold(_REMARK.sub("", cell)) in _IN_DECK), None)


def known_roles(row: list[str]) -> dict[str, int]:
    found = sorted((role, index) for index, cell in enumerate(row) if cell and (role := _role(cell)))
    roles: dict[str, int] = {}
    for (name, _), index in found:
        roles.setdefault(name, index)
    if "name" not in roles and "other_name" in roles:
        roles["name"] = roles.pop("other_name")
    return roles


def columns(row: list[str]) -> dict[str, int]:
    """Each role's column if this is a row of headings; else nothing."""
    roles = known_roles(row)
    return roles if "name" in roles else {}


def columns_by_elimination(row: list[str]) -> dict[str, int]:
    """For "Qté ; Créature": the names are under the first heading that means nothing else."""
    roles = known_roles(row)
    if "quantity" not in roles:
        return {}
    name = next((index for index, cell in enumerate(row) if cell and not _role(cell)), None)
    return roles if name is None else {"name": name, **roles}


def side_by_side(row: list[str]) -> list[slice]:
    """The columns of each table under this row: another one starts where a heading comes back."""
    starts, seen = [0], set[str]()
    for index, cell in enumerate(row):
        if cell and _role(cell):
            if fold(cell) in seen:
                starts.append(index)
                seen.clear()
            seen.add(fold(cell))
    tables = [slice(start, stop) for start, stop in zip(starts, [*starts[1:], None], strict=True)]
    found = [columns(row[table]) for table in tables]
    alike = all(found) and len({"quantity" in roles for roles in found}) == 1
    return tables if alike else [slice(None)]


def unread_names(row: list[str], roles: dict[str, int]) -> list[int]:
    """The columns that repeat the heading of the names."""
    heading = fold(row[roles["name"]])
    return [index for index, cell in enumerate(row) if index != roles["name"] and fold(cell) == heading]
