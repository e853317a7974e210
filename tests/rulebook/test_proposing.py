from collections import Counter
from dataclasses import replace
from random import Random
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook import decks, drawing, garnish, starter, wishes
from rulebook.drawing import Candidate
from rulebook.terms import colour_string

seeds = st.integers(0, 10**6)
colours = st.sets(st.sampled_from("WUBRG"), min_size=1, max_size=3).map(colour_string)


def pool(seed, size, skilled=0.5, limited=False):
    rng = Random(seed)
    cards = []
    for n in range(size):
        shades = colour_string(rng.sample("WUBRG", rng.choice([0, 1, 1, 1, 2])))
        generic = rng.randint(0, 5)
        cards.append(
            Candidate(
                id=UUID(int=n),
                name=f"Carte {n}",
                types=[rng.choice(["creature", "creature", "instant", "artifact", "land"])],
                colours=shades,
                mana_cost=f"{{{generic}}}" + "".join(f"{{{shade}}}" for shade in shades),
                mana_value=generic + len(shades),
                rarity=rng.choice(["common", "common", "uncommon", "rare", "mythic"]),
                price=rng.choice([0, 5, 10, 25, 300]),
                available=rng.randint(0, 5) if limited else None,
                native=rng.random() < 0.3,
                usable=rng.random() < 0.5,
                in_skill=rng.random() < skilled,
            )
        )
    return cards


@given(seeds, st.integers(0, 150), st.floats(0, 1), st.booleans(), colours, st.integers(20, 80))
def test_a_proposed_deck_is_legal_or_says_what_it_lacks(seed, size, skilled, limited, colours, minimum):
    cards = pool(seed, size, skilled, limited)
    proposal = starter.propose(cards, colours=colours, minimum=minimum, rng=Random(seed))
    spells = [
        decks.DeckCard(x.card.name, x.card.colours, x.card.in_skill, quantity=x.quantity)
        for x in proposal.lines
    ]
    lands = decks.DeckCard("Terrain", is_basic=True, is_land=True, quantity=sum(proposal.lands.values()))
    verdict = decks.check([*spells, lands], colours=colours, minimum=minimum)
    goal, lacks = max(60, minimum), " ".join(proposal.lacks)
    assert (verdict.off_colour, verdict.too_many, set(proposal.lands)) == ((), (), set(colours))
    taken = Counter(line.card.name for line in proposal.lines for _ in range(line.quantity))
    assert all(taken[card.name] <= card.copies(4) for card in cards)
    assert verdict.legal or "couleurs" in lacks or "compétence" in lacks
    # It complains only when the cards on offer could not have done better.
    usable = [card for card in cards if "land" not in card.types and set(card.colours) <= set(colours)]
    spells, skilled = (sum(c.copies(4) for c in usable if c.in_skill or every) for every in (True, False))
    if spells >= goal - round(0.4 * goal) and skilled >= decks.half(goal):
        assert (verdict.legal, verdict.size, "couleurs" in lacks, "compétence" in lacks) == (
            True,
            goal,
            False,
            False,
        )
    elif spells >= goal - round(0.4 * goal):
        assert "compétence" in lacks
        assert verdict.legal == (2 * skilled >= minimum)
    else:
        assert "couleurs" in lacks or "s’arrête" in lacks
    assert verdict.legal or not (
        2 * skilled >= minimum and spells >= 1.2 * skilled + 1 and 2 * skilled < goal
    )


def test_from_a_wide_choice_a_deck_is_weak_and_playable():
    cards = pool(1, 1500)
    proposal = starter.propose(cards, colours="WR", minimum=40, rng=Random(1))
    chosen = [line.card for line in proposal.lines for _ in range(line.quantity)]
    curve = Counter(card.mana_value for card in chosen)
    assert (len(chosen), sum(proposal.lands.values()), proposal.lacks) == (36, 24, [])
    assert min(proposal.lands.values()) >= 9
    assert curve[2] + curve[3] >= 16
    assert sum(card.mana_value >= 5 for card in chosen) <= 7
    assert 16 <= sum("creature" in card.types for card in chosen) <= 22
    assert sum(card.native for card in chosen) >= 18
    assert {card.rarity for card in chosen} <= {"common", "uncommon"}
    tagged = [line for line in proposal.lines if line.characteristic]
    assert sum(line.quantity for line in tagged) == 6
    assert not any("creature" in line.card.types for line in tagged)


@given(seeds, st.integers(0, 60), st.integers(1, 20), st.none() | st.integers(0, 2000))
def test_a_stock_keeps_to_its_count_its_budget_and_its_seed(seed, size, count, budget):
    cards = pool(seed, size, limited=True)
    lines = garnish.propose(cards, count=count, budget=budget, rng=Random(seed))
    assert lines == garnish.propose(cards[::-1], count=count, budget=budget, rng=Random(seed))
    assert len({line.card.id for line in lines}) == len(lines) <= count
    assert all(0 < line.quantity <= line.card.available for line in lines)
    if budget is None:
        assert len(lines) == min(count, sum(card.available > 0 for card in cards))
    else:
        assert sum(line.value for line in lines) <= budget


def test_a_stock_favours_what_the_party_can_use():
    lines = garnish.propose(pool(2, 600, skilled=0), count=40, rng=Random(2))
    assert sum(line.card.usable for line in lines) >= 30


def test_a_deck_does_not_pile_up_mana_stones():
    stones = [
        Candidate(
            UUID(int=1000 + n),
            f"Pierre {n}",
            text_en="{T}: Add {R}.",
            types=["artifact"],
            mana_cost="{3}",
            mana_value=2 + n % 3,
            in_skill=True,
            native=True,
            of_tribe=True,
        )
        for n in range(20)
    ]
    proposal = starter.propose([*pool(1, 600), *stones], colours="WR", minimum=40, rng=Random(1))
    assert 1 <= sum(line.quantity for line in proposal.lines if line.card in stones) <= 3


def test_a_school_shows_spells_that_sound_like_magic():
    names = [f"{word} {n}" for word in ("Frost Ray", "Tax Season") for n in range(30)]
    cards = [Candidate(UUID(int=n), "Sort", name, types=["instant"]) for n, name in enumerate(names)]
    lines = garnish.propose(cards, count=12, sells=["spells"], rng=Random(1))
    assert sum(line.card.name_en.startswith("Frost") for line in lines) >= 10


def completed(box, seed):
    """With the catalogue's cards, which the box lacks."""
    others = enumerate(pool(seed + 1, 400, skilled=0.7))
    return box + [replace(card, id=UUID(int=9000 + n), name=f"Autre {n}", missing=True) for n, card in others]


@settings(max_examples=25)
@given(seeds, st.integers(0, 300), st.floats(0, 1), colours)
def test_a_completed_deck_is_legal_and_lacks_no_more_than_it_must(seed, size, skilled, colours):
    box = pool(seed, size, skilled, limited=True)
    proposal = starter.propose(completed(box, seed), colours=colours, minimum=40, rng=Random(seed))
    taken = Counter(line.card for line in map(hashable, proposal.lines) for _ in range(line.quantity))
    assert (proposal.legality.legal, proposal.legality.size) == (True, 60)
    assert all(copies <= card.copies(4) for card, copies in taken.items())
    usable = [card for card in box if "land" not in card.types and set(card.colours) <= set(colours)]
    owned, in_skill = (sum(c.copies(4) for c in usable if c.in_skill or every) for every in (True, False))
    assert sum(copies for card, copies in taken.items() if card.missing) == max(0, 30 - in_skill, 36 - owned)


def hashable(line):
    return replace(line, card=replace(line.card, types=tuple(line.card.types)))


@settings(max_examples=25)
@given(seeds, st.integers(0, 30), st.integers(1, 20))
def test_a_completed_stock_is_full_and_empties_the_box_first(seed, size, count):
    box = [card for card in pool(seed, size, limited=True) if card.available]
    lines = garnish.propose(completed(box, seed), count=count, rng=Random(seed))
    owned = [line for line in lines if not line.card.missing]
    assert (len(lines), len(owned)) == (count, min(count, len(box)))
    assert all(line.quantity <= line.card.available for line in owned)


def test_a_stock_finds_named_cards_but_is_not_a_wishlist():
    cards = [replace(card, wished=wishes.EXACT * card.missing) for card in completed(pool(3, 50), 3)]
    lines = garnish.propose(cards, count=12, rng=Random(3))
    assert [line.card.missing for line in lines] == [True] * 4 + [False] * 8


def test_every_visited_plan_shows_in_the_deck_however_small():
    def placed(card):
        plane = "Rabiah" if card.id.int < 40 else "Theros" if card.id.int < 700 else "Dominaria"
        return replace(card, plane=plane, native=plane == "Dominaria", visited=plane != "Dominaria")

    for seed in range(3):
        cards = list(map(placed, pool(seed, 1500)))
        proposal = starter.propose(cards, colours="WR", minimum=40, rng=Random(seed))
        planes = Counter(line.card.plane for line in proposal.lines for _ in range(line.quantity))
        assert (planes["Rabiah"] >= 4, planes["Theros"] >= 4, planes["Dominaria"] >= 8) == (True, True, True)


def test_decks_differ_in_curve():
    cards = pool(1, 800)
    decks_ = [starter.propose(cards, colours="WR", minimum=40, rng=Random(seed)).lines for seed in range(12)]
    means = [sum(line.card.mana_value * line.quantity for line in lines) / 36 for lines in decks_]
    assert max(means) - min(means) >= 0.8


def spell(n, text, kind="instant", **facts):
    return Candidate(UUID(int=n), f"Sort {n}", text_en=text, types=[kind], **{"colours": "R", **facts})


def test_the_nearest_card_does_the_same_job_in_the_same_colours():
    wanted = spell(0, "Deals damage to target creature.")
    unfit = [
        spell(1, wanted.text_en, colours="RG"),
        spell(2, wanted.text_en, "creature"),
        spell(3, wanted.text_en, available=0),
        spell(4, wanted.text_en, type_line="Éphémère légendaire"),
    ]
    near, far = spell(5, "Deals damage to target player.", "sorcery", mana_value=1), spell(6, "Draw a card.")
    assert drawing.nearest(wanted, unfit) is None
    assert drawing.nearest(wanted, [*unfit, far, near]) == near


_SWORD = Candidate(
    UUID(int=1), "Épée des marées", "Tide Sword", "Artefact : équipement", "", ["artifact"], ["Equipment"]
)
_DRAGON = Candidate(UUID(int=2), "Orm, le veilleur", "", "Créature : dragon", "", ["creature"], colours="R")
_FIRE = Candidate(
    UUID(int=3), "Brasero // Cendre", "Flame Pit // Ash", "Rituel", "", ["sorcery"], colours="R"
)


@pytest.mark.parametrize(
    ("wish", "rates"),
    [
        ("epee des marees", (2, 0, 0)),
        ("- 2x Tide Sword", (2, 0, 0)),
        ("[[Épée des marée]]", (2, 0, 0)),
        ("Orm, le veilleur", (0, 2, 0)),
        ("Brasero x3", (0, 0, 2)),
        ("Je cherche une bonne épée pour mon écuyer", (1, 0, 0)),
        ("des armes", (1, 0, 0)),
        ("un dragon rouge ou des sorts de feu", (0, 1, 1)),
        ("un dragon vert", (0, 0, 0)),
        ("une épée et un dragon", (1, 1, 0)),
        ("des cartes\n\n???\n3", (0, 0, 0)),
    ],
)
def test_a_wish_is_read_as_a_player_writes_it(wish, rates):
    assert tuple(wishes.match(wishes.lines(wish), card) for card in (_SWORD, _DRAGON, _FIRE)) == rates
