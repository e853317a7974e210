from collections import Counter
from random import Random

from django.template.loader import render_to_string

from cards import decklist
from cards.actions.typed import sketch
from cards.models import Printing
from cards.picks import Pick


def picks():
    golem = sketch(
        name="Golem", mana_cost="9", type_line="Créature-artefact : golem", text="<b>{T}</b> : dors."
    )
    return [
        Pick(golem, 2),
        Pick(sketch(name="Serment", mana_cost="RW", type_line="Enchantement"), 3),
        Pick(sketch(name="Écuyère", mana_cost="W", type_line="Créature : humain"), 4),
        Pick(sketch(name="Forge", type_line="Terrain-artefact"), 6),
        Pick(sketch(name="Les Digues", type_line="Plan : Orvanne")),
        Pick(sketch(name="Énigme")),
        Pick(sketch(name="Absente", mana_cost="G", type_line="Rituel"), 0),
        Pick(Printing(card=golem.card)),
    ]


def test_a_deck_is_counted_and_grouped():
    read = decklist.read(picks())
    assert (read.count, read.lands, read.colours, read.colour_string) == (17, 6, [("W", 7), ("R", 3)], "WR")
    assert [bar.cards for bar in read.curve] == [0, 4, 3, 0, 0, 0, 0, 3]
    assert [(g.heading, [(p.quantity, p.printing.card.name) for p in g.picks]) for g in read.groups] == [
        ("Créatures", [(4, "Écuyère"), (3, "Golem")]),
        ("Enchantements", [(3, "Serment")]),
        ("Autres cartes", [(1, "Énigme")]),
        ("Terrains", [(6, "Forge")]),
        ("Cartes de plan", [(1, "Les Digues")]),
    ]


def test_a_hand_is_drawn_from_the_library_alone():
    deck = picks()

    def names(cards, size, seed):
        return [printing.card.name for printing in decklist.hand(cards, size, Random(seed))]

    assert Counter(names(deck, 99, 0)) == {"Forge": 6, "Écuyère": 4, "Serment": 3, "Golem": 3, "Énigme": 1}
    assert len(names(deck, 5, 1)) == 5
    assert names(deck, 5, 1) == names(deck[::-1], 5, 1) != names(deck, 5, 2)
    assert names([], 7, 0) == []


def test_rules_text_stays_text():
    context = {"decklist": decklist.read(picks())}
    assert "&lt;b&gt;" in render_to_string("cards/decklist/groups.html", context)
    assert "17" in render_to_string("cards/decklist/summary.html", context)
    assert "0" in render_to_string("cards/decklist/summary.html", {"decklist": decklist.read([])})
