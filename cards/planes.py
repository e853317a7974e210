"""The plan where each set takes place. Core sets, and sets that roam the Multiverse, have none."""

from rulebook.french import fold

_SETS = {
    "Alara": "ala con arb",
    "Amonkhet": "akh hou mp2",
    "Arcavios": "stx sta c21 sos soc soa",
    "Bloomburrow": "blb blc",
    "Capenna": "snc ncc",
    "Dominaria": "atq leg drk fem ice all csp mir vis wth p02 usg ulg uds pcy inv pls apc ody tor jud "
    "ons lgn scg tsp tsb plc fut tsr dom dmu dmc dmr bro brc brr cst",
    "Eldraine": "eld woe woc wot",
    "Fiora": "cns cn2",
    "Ikoria": "iko c20",
    "Innistrad": "isd dka avr soi emn mid mic vow voc dbl inr",
    "Ixalan": "xln rix lci lcc",
    "Kaladesh": "kld aer mps",
    "Kaldheim": "khm khc",
    "Kamigawa": "chk bok sok neo nec",
    "Kylem": "bbd",
    "Lorwyn": "lrw mor shm eve ecl ecc",
    "Mercadia": "mmq",
    "Mirrodin": "mrd dst 5dn som mbs nph one onc",
    "Mornebrune": "dsk dsc",
    "Rabiah": "arn",
    "Rath": "tmp sth exo nem",
    "Ravnica": "rav gpt dis rtr gtc dgm grn rna war gk1 gk2 rvr mkm mkc clu",
    "Shenmeng": "gs1",
    "Tarkir": "ktk frf dtk tdm tdc",
    "Theros": "ths bng jou thb",
    "Ulgrotha": "hml",
    "Zendikar": "zen wwk roe bfz ogw exp znr znc zne",
    "Croisetonnerre": "otj otc otp big",
    "Les Confins": "eoe eoc eos",
}
BY_SET = {code: plane for plane, codes in _SETS.items() for code in codes.split()}
_WITHOUT_PROMOTIONS = ("mps", "mic")  # "pmps" and "pmic" are much older sets.
KNOWN = tuple(sorted([*_SETS, "Muraganda", "Phyrexia", "Regatha", "Segovia", "Shandalar", "Vryn"], key=fold))

# English names, and the other names of a plan that changed.
_ALIASES = {
    "avishkar": "Kaladesh",
    "bolas s meditation realm": "Royaume de méditation de Bolas",
    "duskmourn": "Mornebrune",
    "new capenna": "Capenna",
    "new phyrexia": "Mirrodin",
    "serra s realm": "Royaume de Serra",
    "shadowmoor": "Lorwyn",
    "sombrelande": "Lorwyn",
    "strixhaven": "Arcavios",
    "the edge": "Les Confins",
    "thunder junction": "Croisetonnerre",
    **{fold(plane): plane for plane in KNOWN},
}


def of_set(code: str) -> str:
    """A set's plan, or "". Its promotions, whose code is its own after a "p", share it."""
    is_promotion = len(code) == 4 and code[0] == "p" and code[1:] not in _WITHOUT_PROMOTIONS
    return BY_SET.get(code) or (BY_SET.get(code[1:], "") if is_promotion else "")


def canonical(name: str) -> str:
    """The usual spelling of a known plan; any other name is kept."""
    return _ALIASES.get(fold(name), name.strip())
