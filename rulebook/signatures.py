"""Token abilities that are one class's or one race's own."""

# A first ability, at +1, and a third, at -5.
CLASSES = {
    "Alchimiste": (
        "Défaussez-vous d’une carte : si vous le faites, ajoutez un mana de n’importe quelle couleur.",
        "Sacrifiez un artefact ou un terrain : piochez deux cartes et gagnez 3 points de vie.",
    ),
    "Artificier": (
        "Le prochain sort d’artefact que vous lancez ce tour-ci coûte {1} de moins.",
        "L’artefact ciblé que vous contrôlez devient une créature-artefact 4/4.",
    ),
    "Assassin": (
        "Jusqu’à une créature ciblée qui attaque seule ce tour-ci acquiert le contact mortel.",
        "Détruisez la créature engagée ciblée.",
    ),
    "Barbare": (
        "Jusqu’à une créature ciblée acquiert le piétinement jusqu’à la fin du tour.",
        "Deux créatures ciblées au plus ne peuvent pas bloquer ce tour-ci, et subissent 1 blessure.",
    ),
    "Berserker": (
        "Vous perdez 1 point de vie. Jusqu’à une créature ciblée gagne +2/-1 jusqu’à la fin du tour.",
        "Dégagez la créature ciblée. Elle attaque une seconde fois ce tour-ci, puis vous la sacrifiez.",
    ),
    "Chevalier": (
        "Jusqu’à une créature ciblée acquiert l’initiative tant qu’elle attaque ce tour-ci.",
        "Une créature ciblée doit bloquer la vôtre, qui gagne +2/+2 jusqu’à la fin du tour.",
    ),
    "Clerc": (
        "Le membre de votre équipe qui a le moins de points de vie en gagne 1.",
        "Prévenez toutes les blessures de combat qui seraient infligées à votre équipe au prochain tour.",
    ),
    "Druide": (
        "Dégagez jusqu’à un terrain de base ciblé. Son mana ne paie que des créatures.",
        "Mettez sur le champ de bataille, engagés, jusqu’à deux terrains de votre cimetière.",
    ),
    "Éclaireur": (
        "Regardez les deux cartes du dessus de la bibliothèque d’un adversaire.",
        "Chaque membre de votre équipe applique regard 3.",
    ),
    "Gredin": (
        "Jusqu’à une créature ciblée de force 1 ou moins ne peut pas être bloquée ce tour-ci.",
        "Regardez la main d’un adversaire et exilez-en une carte. Vous pouvez la lancer ce tour-ci.",
    ),
    "Guerrier": (
        "La prochaine de vos créatures à être bloquée ce tour-ci gagne +1/+1 jusqu’à la fin du tour.",
        "Une de vos créatures inflige autant de blessures que sa force à la créature ciblée.",
    ),
    "Ménestrel": (
        "Jusqu’à une créature ciblée d’un coéquipier gagne +1/+1 jusqu’à votre prochain tour.",
        "Engagez toutes les créatures de force 2 ou moins que vos adversaires contrôlent.",
    ),
    "Mercenaire": (
        "Désignez une créature adverse. Si elle meurt avant votre prochain tour, créez un jeton Trésor.",
        "Payez {2} : acquérez le contrôle de la créature ciblée jusqu’à la fin du tour.",
    ),
    "Minion": (
        "La prochaine fois qu’une de vos créatures meurt ce tour-ci, un adversaire perd 1 point de vie.",
        "Sacrifiez une créature : piochez autant de cartes que sa force, trois au plus.",
    ),
    "Moine": (
        "Si vous n’attaquez pas ce tour-ci, vous gagnez 1 point de vie et appliquez regard 1.",
        "La prochaine fois qu’une créature devrait vous blesser, elle subit ces blessures à votre place.",
    ),
    "Ninja": (
        "Vous pouvez renvoyer dans votre main une de vos créatures qui a attaqué ce tour-ci.",
        "Mettez en jeu depuis votre main une créature de valeur de mana 4 ou moins, attaquante.",
    ),
    "Nomade": (
        "Défaussez-vous d’un terrain : si vous le faites, piochez une carte.",
        "Chaque membre de votre équipe cherche un terrain de base et le met en jeu engagé.",
    ),
    "Pirate": (
        "Si un adversaire a été blessé ce tour-ci, il meule une carte et vous appliquez regard 1.",
        "Acquérez le contrôle de l’artefact ciblé de valeur de mana 3 ou moins.",
    ),
    "Ranger": (
        "Jusqu’à une créature ciblée perd le vol jusqu’à la fin du tour.",
        "Créez un jeton de créature 3/2 Loup, de l’une de vos couleurs.",
    ),
    "Rebelle": (
        "Si un adversaire contrôle plus de créatures que vous, une des vôtres gagne +1/+1 ce tour-ci.",
        "Cherchez une créature de valeur de mana 2 ou moins, mettez-la en jeu, puis mélangez.",
    ),
    "Samouraï": (
        "Jusqu’à une créature ciblée gagne +1/+1 quand elle bloque, jusqu’à votre prochain tour.",
        "La créature ciblée acquiert la double initiative et la vigilance jusqu’à la fin du tour.",
    ),
    "Shamane": (
        "Exilez jusqu’à une carte d’un cimetière. Si c’est une créature, appliquez regard 1.",
        "Créez deux jetons de créature 1/1 incolore Esprit avec le vol.",
    ),
    "Soldat": (
        "Jusqu’à deux de vos créatures gagnent +0/+1 jusqu’à votre prochain tour.",
        "Les créatures de votre équipe gagnent +1/+1 et ont la vigilance jusqu’à votre prochain tour.",
    ),
    "Sorcier": (
        "Au prochain éphémère ou rituel que vous lancez ce tour-ci, appliquez regard 1.",
        "Renvoyez un éphémère ou un rituel de votre cimetière dans votre main.",
    ),
}
# What the second ability, at -2, grants to a creature.
GIFTS = {
    race: gift
    for races, gift in (
        ("Avemain Djinn Lunaréen", "le vol"),
        ("Orochi Naga Kraul", "le contact mortel"),
        ("Vampire Étherien", "le lien de vie"),
        ("Gobelin Kobold Viashino Efrit Sangpyre Chacal", "la célérité"),
        ("Loxodon Rhox Centaure Minotaure Sanglier Ogre Orque", "le piétinement"),
        ("Chassenuit Nezumi Dauthi Rakshasa Atog", "la menace"),
        ("Elfe Kor Eumidian", "la portée"),
        ("Ondin Céphalide Amphin Vedalken Thalakos Gnome Homoncule Neugle Orphe", "la défense talismanique"),
        ("Léonin Kitsune Soltari Satyre", "l’initiative"),
        ("Troll Nain", "l’indestructible"),
    )
    for race in races.split()
}
USUAL_GIFT = "la vigilance"
