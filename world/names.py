"""Names to propose when the MJ has none."""

from collections.abc import Collection
from random import Random

from world.models import WorldEntry

_STARTS = "Al Bal Bré Cor Dag Edr Fen Gal Hes Il Jor Kel Lis Mar Nev Or Per Quil Ros Sab Tal Ul Var Ys Zor"
_ENDS = "ane ard bert dric elle en estre ian ilde ine is oc olin on une win ya"
_CALLINGS = (
    "Cœur-de-Suie,Main-Sûre,Œil-de-Givre,Pied-Léger,Sans-Sommeil,Trois-Clés,de la Combe,des Marais,"
    "du Vieux Pont,Langue-d’Or,Brise-Lame,Mange-Vent,Court-Bouillon,Tord-Fer,de Nulle-Part"
)
_SITES = (
    "La Tour,Le Gué,La Halle,Le Puits,L’Auberge,Le Moulin,La Crypte,Le Belvédère,La Venelle,Le Cloître,"
    "La Carrière,Le Passage,Le Verger,La Forge,Le Refuge"
)
_MARKS = (
    "aux Corbeaux,des Trois Lunes,du Pendu,des Murmures,de l’Aube,aux Lanternes,du Roi sans nom,des Cendres,"
    "de la Veuve,aux Serments,du Dernier Feu,des Oubliés,aux Mille Marches,du Sanglier blanc"
)


def propose(kind: str, rng: Random, taken: Collection[str] = ()) -> str:
    for _ in range(50):
        if kind == WorldEntry.Kind.NPC:
            name = (
                f"{rng.choice(_STARTS.split())}{rng.choice(_ENDS.split())} {rng.choice(_CALLINGS.split(','))}"
            )
        else:
            name = f"{rng.choice(_SITES.split(','))} {rng.choice(_MARKS.split(','))}"
        if name not in taken:
            break
    return name
