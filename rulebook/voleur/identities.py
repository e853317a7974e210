"""The card names that serve as Identités. No two share both a colour and an emblem."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Identity:
    name: str
    colour: str
    emblem: str  # An icon's name.


# Five at a time: white, blue, black, red, green.
_CARDS = """
Plaine:mana-W | Île:mana-U | Marais:mana-B | Montagne:mana-R | Forêt:mana-G
Ange de Serra:sword | Contresort:shield | Messe noire:skull | Foudre:spark | Croissance gigantesque:up
Pacifisme:flag | Remue-méninges:book | Contrainte:eye | Shivân Dragon:crown | Elfes de Llanowar:people
Colère de Dieu:spark | Boomerang:undo | Précepteur diabolique:scroll | Tremblement de terre:globe | Brouillard:hidden
Soins:heart | Distorsion temporelle:hourglass | Cauchemar:hidden | Boule de feu:star | Oiseaux de paradis:star
Chevalier blanc:shield | Clone:people | Chevalier noir:sword | Roi des gobelins:flag | Régénération:heart
Armaguedon:globe | Divination:eye | Drain de vie:heart | Choc:sword | Croissance luxuriante:globe
Croisade:people | Sorcier sybarite:spark | Édit cruel:crown | Pluie de pierres:down | Bibliothèque sylvestre:book
Désenchantement:star | Traumatisme:skull | Terreur:warning | Incinération:skull | Naturalisation:spark
Résurrection:up | Désinvocation:door | Réanimation:up | Fournaise:warning | Ouragan:refresh
Balance:swap | Contrôle magique:crown | Pestilence:globe | Acte de trahison:swap | Envahissement:flag
Arrestation:lock | Vol:up | Arène phyrexiane:book | Gobelin enragé:person | Rancœur:sword
Précepteur éclairé:scroll | Précepteur mystique:scroll | Zombification:person | Pari:die | Précepteur du monde:scroll
Jour de condamnation:hourglass | Intuition:star | Damnation:spark | Mur de feu:shield | Mur de ronces:shield
Chemin vers l’exil:door | Fuite de mana:down | Pourrissement cérébral:speech | Chant bouillonnant:speech | Exploration:compass
Silence:speech | Négation:close | Assassin royal:lock | Fracassement:close | Témoin éternel:eye
Lions des savanes:crown | Invisibilité:hidden | Rats des cimetières:people | Pillage:bag | Force de la nature:crown
Dîme:coin | Corruption:coin | Faiblesse:down | Assaut aggravé:refresh | Cultiver:bag
Gardienne des âmes:person | Supposition:compass | Exhumation:door | Pyroclasme:people | Grizzlis:person
Cercle d’oubli:refresh | Force de volonté:sword | Saisie des pensées:bag | Roue de la fortune:compass | Recrû:undo
"""


def _read(cards: str) -> tuple[Identity, ...]:
    return tuple(
        Identity(name, colour, emblem)
        for row in cards.strip().splitlines()
        for colour, card in zip("WUBRG", row.split(" | "), strict=True)
        for name, emblem in [card.split(":")]
    )


IDENTITIES = _read(_CARDS)
