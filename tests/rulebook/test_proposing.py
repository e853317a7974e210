from collections import Counter
from random import Random
from uuid import UUID

from hypothesis import given
from hypothesis import strategies as st

from rulebook import decks, garnish, starter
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
    assert ("couleurs" in lacks) == (sum(card.copies(4) for card in usable) + lands.quantity < goal)
    assert ("compétence" in lacks) == (sum(c.copies(4) for c in usable if c.in_skill) < decks.half(goal))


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
