"""The suggested races. The game gives five of the spreads; the others, and the weights, are suggestions."""

from dataclasses import dataclass
from typing import Literal

from rulebook.terms import Weight

# Five points, in the order of `Characteristic`.
Spread = tuple[int, int, int, int, int]
EVEN: Spread = (1, 1, 1, 1, 1)


@dataclass(frozen=True)
class Race:
    name: str
    spread: Spread = EVEN
    weight: Weight = Weight.MEDIUM
    presence: Literal["common", "usual", "rare"] = "usual"  # How many cards the race has in Magic.
    armoured: bool = False


# What a race can do with the right card, and what it fears.
NATURES = {
    name: (powers, weakness)
    for names, powers, weakness in (
        ("Vampire", "voler, boire le sang, asservir une âme mourante", "la lumière vive le blesse"),
        ("Orochi Naga", "crocs venimeux, mue qui régénère", "le froid l’engourdit"),
        ("Viashino", "écailles, course et mue", "le froid l’engourdit"),
        ("Avemain", "ailes et vue perçante", "os fragiles, et gêne dans les lieux étroits"),
        ("Ondin Céphalide Amphin", "respirer sous l’eau, suivre les courants", "la sécheresse l’épuise"),
        ("Ainok Chacal", "flair, piste et endurance", "les bruits aigus et les odeurs fortes"),
        ("Léonin Rakshasa", "griffes, chasse et vision nocturne", "l’orgueil : un affront ne s’oublie pas"),
        ("Kitsune", "ouïe fine, ruse et prière", "une promesse faite le lie"),
        ("Nezumi", "se faufiler, flairer un poison", "on le chasse des lieux honnêtes"),
        ("Chassenuit", "voir dans le noir, filature", "le grand jour l’éblouit"),
        (
            "Dauthi Soltari Thalakos",
            "glisser dans l’ombre, entre deux mondes",
            "mal saisir ce qui est solide",
        ),
        ("Djinn", "lévitation, vents et vœux", "un nom ou un récipient peut l’asservir"),
        ("Efrit Sangpyre", "feu intérieur, chaleur sans danger", "l’eau et le froid le blessent"),
        ("Elfe", "vue perçante, plantes et sous-bois", "le fer et la fumée des villes le troublent"),
        ("Étherien", "sentir les émotions et l’éther", "sa vie est brève, et les soins prennent mal"),
        ("Eumidian Kraul", "carapace, grimper aux parois", "la fumée l’affole"),
        ("Gnome Homoncule", "passer partout, réparer une machine", "un rien le renverse"),
        ("Gobelin Kobold", "se glisser partout, survivre à tout", "ne sait pas tenir en place"),
        ("Atog", "dévorer presque n’importe quoi", "la faim le gouverne"),
        ("Kor", "cordes, grappins et escalade", "étouffe entre quatre murs"),
        ("Loxodon Rhox", "cuir épais, charge et mémoire", "ni discret ni léger"),
        ("Centaure", "galop, ruade et endurance", "échelles et passages étroits l’arrêtent"),
        ("Minotaure Sanglier", "charge et sens de l’orientation", "la provocation le met hors de lui"),
        ("Ogre Orque", "force brute et rage", "se laisse facilement duper"),
        ("Troll", "régénérer ses plaies", "le feu et l’acide ne guérissent pas"),
        ("Lunaréen", "marcher sur les nuages, brumes et illusions", "corps frêle, mal à l’aise sous terre"),
        ("Métathran", "ni fatigue ni peur", "désobéir lui coûte"),
        ("Nain", "forge, pierre et vision sous terre", "nage mal et court lentement"),
        ("Neugle Orphe", "farces, et chaparder sans bruit", "ne résiste pas à ce qui brille"),
        ("Sangami", "partager les pensées des siens", "la solitude le mine"),
        ("Satyre", "musique, danse et ivresse", "ne refuse jamais une fête"),
        ("Vedalken", "calcul et mémoire sans faille", "lit mal les émotions"),
    )
    for name in names.split()
}
HUMAN = Race("Humain")
RACES = (
    Race("Ainok", (1, 2, 0, 1, 1), presence="rare"),
    Race("Amphin", (0, 1, 2, 1, 1), presence="rare"),
    Race("Atog", (0, 1, 0, 3, 1), Weight.LIGHT, "rare"),
    Race("Avemain", (1, 1, 1, 0, 2), Weight.LIGHT, "common"),
    Race("Centaure", (1, 2, 0, 1, 1), Weight.EXTRA_HEAVY),
    Race("Céphalide", (1, 0, 3, 0, 1)),
    Race("Chacal", (0, 2, 0, 1, 2)),
    Race("Chassenuit", (0, 1, 1, 1, 2), presence="rare"),
    Race("Dauthi", (1, 2, 0, 0, 2), Weight.LIGHT, "rare"),
    Race("Djinn", (2, 0, 2, 1, 0), Weight.HEAVY),
    Race("Efrit", (1, 1, 0, 2, 1)),
    Race("Elfe", (1, 1, 1, 0, 2), presence="common"),
    Race("Étherien", (2, 0, 1, 1, 1), Weight.LIGHT, "rare"),
    Race("Eumidian", (0, 2, 1, 0, 2), presence="rare", armoured=True),
    Race("Gnome", (0, 1, 2, 1, 1), Weight.LIGHT, "rare"),
    Race("Gobelin", (0, 1, 0, 2, 2), Weight.LIGHT, "common"),
    Race("Homoncule", (0, 1, 2, 2, 0), Weight.LIGHT, "rare"),
    HUMAN,
    Race("Kitsune", (1, 1, 2, 0, 1)),
    Race("Kobold", (0, 1, 0, 3, 1), Weight.LIGHT, "rare"),
    Race("Kor", (0, 1, 1, 1, 2)),
    Race("Kraul", (0, 2, 1, 1, 1), presence="rare", armoured=True),
    Race("Léonin", (2, 1, 0, 0, 2)),
    Race("Loxodon", (1, 3, 1, 0, 0), Weight.EXTRA_HEAVY),
    Race("Lunaréen", (1, 1, 2, 0, 1), Weight.LIGHT),
    Race("Métathran", (0, 2, 1, 0, 2)),
    Race("Minotaure", (2, 2, 0, 1, 0), Weight.HEAVY),
    Race("Naga", (2, 0, 2, 0, 1), Weight.HEAVY),
    Race("Nain", (0, 3, 1, 1, 0)),
    Race("Neugle", (0, 1, 0, 3, 1), Weight.LIGHT, "rare"),
    Race("Nezumi", (0, 1, 1, 1, 2), Weight.LIGHT),
    Race("Ogre", (2, 2, 0, 1, 0), Weight.EXTRA_HEAVY),
    Race("Ondin", (1, 0, 2, 1, 1), presence="common"),
    Race("Orochi", (0, 2, 1, 0, 2)),
    Race("Orphe", (0, 0, 1, 2, 2), Weight.LIGHT, "rare"),
    Race("Orque", (1, 2, 0, 1, 1), Weight.HEAVY),
    Race("Rakshasa", (2, 1, 2, 0, 0), Weight.HEAVY, "rare"),
    Race("Rhox", (2, 1, 1, 1, 0), Weight.EXTRA_HEAVY),
    Race("Sangami", (1, 2, 0, 1, 1), Weight.LIGHT),
    Race("Sanglier", (0, 3, 0, 1, 1), Weight.HEAVY),
    Race("Sangpyre", (2, 2, 0, 0, 1)),
    Race("Satyre", (2, 0, 0, 2, 1)),
    Race("Soltari", (1, 2, 1, 0, 1), Weight.LIGHT, "rare"),
    Race("Thalakos", (0, 1, 2, 1, 1), Weight.LIGHT, "rare"),
    Race("Troll", (1, 3, 0, 1, 0), Weight.EXTRA_HEAVY),
    Race("Vampire", (2, 1, 1, 0, 1), presence="common"),
    Race("Vedalken", (0, 1, 3, 0, 1)),
    Race("Viashino", (0, 1, 0, 1, 3)),
)
