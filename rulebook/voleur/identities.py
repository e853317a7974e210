"""The card names that serve as Identités. No two share both a colour and an emblem."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Identity:
    name: str
    colour: str
    emblem: str  # An icon's name. Never the skull, which marks those who are out, nor the Voleur's mask.


_CARDS = {
    "W": """
        Plaine:mana-W, Ange de Serra:sword, Pacifisme:flag, Colère de Dieu:spark, Onguent de soins:heart,
        Chevalier blanc:shield, Armaguedon:globe, Croisade:people, Désenchantement:star, Résurrection:up,
        Balance:swap, Arrestation:lock, Précepteur idyllique:scroll, Jour de condamnation:hourglass,
        Chemin vers l’exil:door, Silence:speech, Lions des savanes:crown, Dîme:coin, Garde des âmes:person,
        Cercle de l’oubli:refresh
    """,
    "U": """
        Île:mana-U, Contresort:shield, Remue-méninges:book, Boomerang:undo, Distorsion temporelle:hourglass,
        Clone:people, Divination:eye, Sorcier sybarite:spark, Traumatisme:trash, Désinvocation:door,
        Contrôle magique:crown, Vol:up, Parchemin de marchand:scroll, Intuition:star, Fuite de mana:down,
        Négation:close, Invisibilité:hidden, Corruption:coin, Contemplation:compass, Force de volonté:sword
    """,
    "B": """
        Marais:mana-B, Messe noire:star, Contrainte:eye, Précepteur diabolique:scroll,
        Cheval de cauchemar:hidden, Chevalier noir:sword, Drain de vie:heart, Édit cruel:crown,
        Terreur:warning, Réanimation:up, Peste:globe, Arène phyrexiane:book, Zombification:person,
        Damnation:spark, Pourrissement cérébral:speech, Assassin royal:lock, Rats voraces:people,
        Faiblesse:down, Exhumation:door, Saisie des pensées:bag
    """,
    "R": """
        Montagne:mana-R, Foudre:spark, Dragon shivân:crown, Tremblement de terre:globe, Boule de feu:star,
        Roi des gobelins:flag, Choc:sword, Pluie de pierres:down, Incinération:trash, Fournaise:warning,
        Acte de trahison:swap, Gobelin enragé:person, Risque-tout:die, Mur de feu:shield,
        Chant bouillonnant:speech, Fracasser:close, Pillage:bag, Assaut implacable:refresh,
        Pyroclasme:people, Roue de la fortune:compass
    """,
    "G": """
        Forêt:mana-G, Croissance gigantesque:up, Elfes de Llanowar:people, Brouillard:hidden,
        Oiseaux de paradis:star, Régénération:heart, Croissance luxuriante:globe,
        Bibliothèque sylvestre:book, Naturalisation:spark, Ouragan:refresh, Envahissement:flag,
        Rancœur:sword, Pacte de l’invocateur:scroll, Mur de ronces:shield, Exploration:compass,
        Témoin éternel:eye, Force de la nature:crown, Culture:bag, Grizzlis:person, Souvenance:undo
    """,
}

# One of each colour in turn, so the five basic lands come first and neighbours differ.
IDENTITIES = tuple(
    Identity(name, colour, emblem)
    for five in zip(*(cards.split(",") for cards in _CARDS.values()), strict=True)
    for colour, card in zip(_CARDS, five, strict=True)
    for name, emblem in [card.strip().split(":")]
)
