"""The token's abilities: how a cost is written, and a library to start from."""

import re
from dataclasses import dataclass

from rulebook import creation, french, signatures

SLOTS = 4
USUAL_LOYALTY = range(2, 5)
_COST = re.compile(r"([+-]?)(\d{1,2}|X)")


@dataclass(frozen=True)
class Starter:
    colour: str  # Empty for any character.
    slot: int
    cost: str
    text: str

    @property
    def shown_cost(self) -> str:
        return shown_cost(self.cost)


def read_cost(typed: str) -> str | None:
    """A cost as it is stored (`+1`, `0`, `-2`, `-X`), or None. Only zero may go without a sign."""
    found = _COST.fullmatch(re.sub("[−–—]", "-", "".join(typed.split()).upper()))
    if not found:
        return None
    sign, amount = found[1], found[2].lstrip("0")
    if not amount:
        return "0"
    return sign + amount if sign else None


def shown_cost(cost: str) -> str:
    return cost.replace("-", french.MINUS)


# For each colour, two choices for each slot in turn.
_LIBRARY = {
    "W": (
        ("+1", "Jusqu’à une créature ciblée acquiert la vigilance jusqu’à la fin du tour."),
        ("+1", "Prévenez la prochaine blessure qui devrait vous être infligée d’ici votre prochain tour."),
        ("-2", "Dégagez les créatures que vous contrôlez. Vous gagnez 1 point de vie."),
        ("-3", "Créez un jeton de créature 1/1 blanche Soldat."),
        ("-4", "La créature ciblée ne peut ni attaquer ni bloquer jusqu’à votre prochain tour."),
        ("-5", "Renvoyez de votre cimetière sur le champ de bataille une créature de force 1 ou moins."),
        ("-9", "Mettez deux marqueurs +1/+1 sur chaque créature que vous contrôlez."),
        ("-10", "Chaque membre de votre équipe gagne 6 points de vie et dégage ses permanents."),
    ),
    "U": (
        ("+1", "Regardez la carte du dessus de la bibliothèque du joueur ciblé."),
        ("+1", "Jusqu’à une créature ciblée gagne -1/-0 jusqu’à votre prochain tour."),
        ("-2", "Regard 2."),
        ("-3", "Piochez une carte, puis mettez une carte de votre main au-dessous de votre bibliothèque."),
        ("-5", "Renvoyez la créature engagée ciblée dans la main de son propriétaire."),
        ("-4", "Ajoutez {U}{U}. Ne dépensez ce mana que pour un éphémère ou un rituel."),
        ("-9", "Piochez une carte pour chaque Île que vous contrôlez, cinq au plus."),
        ("-11", "Acquérez le contrôle de la créature ciblée de force 4 ou moins."),
    ),
    "B": (
        ("+1", "Meulez une carte. Si c’est une carte de créature, vous gagnez 1 point de vie."),
        ("+1", "Jusqu’à une créature ciblée acquiert la menace jusqu’à la fin du tour."),
        ("-2", "Payez 2 points de vie : si vous le faites, piochez une carte."),
        ("-3", "La créature ciblée gagne -1/-1 jusqu’à la fin du tour."),
        ("-5", "L’adversaire ciblé se défausse d’une carte et vous gagnez 2 points de vie."),
        ("-4", "Exilez une créature de votre cimetière : créez un jeton de créature 2/2 noire Zombie."),
        ("-9", "Chaque adversaire sacrifie deux créatures."),
        ("-10", "Renvoyez sur le champ de bataille, sous votre contrôle, une créature d’un cimetière."),
    ),
    "R": (
        ("+1", "Jusqu’à une créature ciblée gagne +1/+0 et doit attaquer ce tour-ci si possible."),
        ("+1", "Lancez une pièce. Si vous gagnez, infligez 1 blessure à l’adversaire ciblé."),
        ("-2", "Ajoutez {R}. La prochaine créature que vous lancez ce tour-ci a la célérité."),
        ("-2", "Défaussez-vous d’une carte au hasard, puis piochez une carte."),
        ("-X", "Infligez la moitié de X blessures, arrondie à l’inférieur, à la créature ciblée."),
        ("-5", "Détruisez l’artefact ciblé. Son contrôleur subit 1 blessure."),
        ("-9", "Infligez 3 blessures à chaque créature que vos adversaires contrôlent."),
        ("-10", "Vos créatures gagnent +2/+0 et acquièrent la double initiative jusqu’à la fin du tour."),
    ),
    "G": (
        ("+1", "Jusqu’à une créature ciblée gagne +0/+1 et acquiert la portée jusqu’à votre prochain tour."),
        ("+1", "Regardez votre carte du dessus. Si c’est un terrain, révélez-la et gagnez 1 point de vie."),
        ("-2", "Ajoutez {G}. Ne dépensez ce mana que pour un sort de créature."),
        ("-3", "Mettez un marqueur +1/+1 sur votre créature ayant la plus faible force."),
        ("-4", "Cherchez un terrain de base dans votre bibliothèque, prenez-le en main, puis mélangez."),
        ("-5", "Une créature ciblée que vous contrôlez se bat contre une autre créature ciblée."),
        ("-9", "Créez deux jetons de créature 4/4 verte Bête."),
        (
            "-10",
            "Jusqu’à quatre de vos terrains deviennent des créatures 3/3. Ce sont toujours des terrains.",
        ),
    ),
    "": (
        ("+1", "Mettez un marqueur de mana sur un élément de votre barda si vous avez attaqué ce tour-ci."),
        ("+2", "Un coéquipier ciblé gagne 1 point de vie."),
        ("0", "Payez {1} : si vous le faites, ajoutez un mana de l’une de vos couleurs."),
        ("-2", "Attachez l’équipement ciblé que vous contrôlez à une de vos créatures."),
        ("-4", "Un coéquipier ciblé et vous appliquez regard 1, puis il pioche une carte."),
        ("-5", "Créez un jeton de créature-artefact 0/4 incolore Mur avec le défenseur."),
        ("-8", "Mélangez jusqu’à sept cartes de votre cimetière dans votre bibliothèque."),
        ("-12", "Chaque membre de votre équipe pioche deux cartes et gagne 4 points de vie."),
    ),
}
STARTERS = tuple(
    Starter(colour, index // 2, cost, text)
    for colour, entries in _LIBRARY.items()
    for index, (cost, text) in enumerate(entries)
)


def starters(colours: str, slot: int) -> list[Starter]:
    return [starter for starter in STARTERS if starter.slot == slot and starter.colour in ("", *colours)]


def proposed(colours: str, race: str = "", class_name: str = "") -> list[Starter]:
    """Four abilities: two of the class's own, and two from its race with it. Failing those, each colour's."""
    turns = list(colours) or [""]
    four = [starters(turns[slot % len(turns)], slot)[0] for slot in range(SLOTS)]
    people, calling = creation.race_of(race).name, creation.class_of(class_name).name
    if own := signatures.CLASSES.get(calling):
        four[0], four[2] = Starter("", 0, "+1", own[0]), Starter("", 2, "-5", own[1])
    if people and calling:
        gift = signatures.GIFTS.get(people, signatures.USUAL_GIFT)
        boost = f"La créature ciblée acquiert {gift} ce tour-ci, et +1/+1 si elle est {people} ou {calling}."
        four[1] = Starter("", 1, "-2", boost)
        four[3] = Starter(
            "", 3, "-9", f"Créez trois jetons de créature 2/2 {people} et {calling} avec {gift}."
        )
    return four
