import pytest
from django.urls import reverse

from cards.picks import Pick
from characters.actions import life, status
from characters.creation.actions import boons
from rulebook import decks, mana
from rulebook.boons import Effect
from rulebook.trials import Difficulty
from scenarios.combat.actions import end, fighters, loot, losses, start
from scenarios.ending.closing import actions as closing
from scenarios.ending.owed import actions as owed
from scenarios.play.actions import casting, dice
from scenarios.play.models import Attempt, Trial
from scenarios.play.queries.hand import Hand
from tables.errors import Forceable, Refusal
from tests.support.cards import make_card
from tests.support.characters import give, make_character, make_deck
from tests.support.combat import Battle
from tests.support.ending import Ending, shown
from tests.support.play import Evening, fresh, spell, told, url

TOKEN = 'create a Treasure token. (It\'s an artifact with "{T}, Sacrifice it: Add one mana of any color.")'


@pytest.mark.parametrize(
    ("types", "produces", "text", "kinds"),
    [
        (["instant"], "WUBRG", f"Counter a spell, then {TOKEN}", ""),
        (["instant"], "B", "Add {B}{B}{B}.", ""),
        (["creature"], "WUBRG", f"When this enters, {TOKEN}", ""),
        (["creature"], "WUBRG", "Whenever this attacks, create a Treasure token.", ""),
        (["enchantment"], "G", 'Creatures you control have "{T}: Add {G}."', ""),
        (["land"], "WUBRGC", f"{{T}}: Add {{C}}.\n{{4}}: {TOKEN}", "C"),
        (["artifact"], "WUBRG", f"{{T}}: Add one mana of any color.\nWhen this dies, {TOKEN}", "WUBRG"),
        (["creature"], "G", "{T}: Add {G}.", "G"),
        (["land"], "R", "", "R"),
        (["creature"], "R", "When this enters, add {R}.", ""),
        (["enchantment"], "G", "Whenever enchanted land is tapped, its controller adds {G}.", ""),
        (["creature"], "RG", "Whenever this attacks, add {R}.\n{T}: Add {G}.", "G"),
        (["creature"], "G", "{T} : Ajoutez {G}.", "G"),
        (["artifact"], "U", "", "U"),
        (["land"], "C", '(Add a counter each turn.)\nIt gains "{T}: Add {C}."', "C"),
        (["land", "creature"], "G", '(This is no spell, and it has "{T}: Add {G}.")', "G"),
        (["land"], "CG", '{T}: Add {C}.\nCreatures have "{T}: Add {G}."', "C"),
    ],
)
def test_only_what_makes_mana_itself_is_a_source(types, produces, text, kinds):
    assert mana.own_kinds(types, produces, text) == kinds


def test_basics_pay_and_the_mj_sees_them_and_may_allow_a_treasure(cast):
    evening = Evening(cast)
    goblins = evening.holds(spell("Gobelin rusé", "RR", "Créature", TOKEN, produces="WUBRG"), 2)
    make_deck(cast, evening.ysolde)
    evening.holds("W")
    first, second = evening.holds(spell("Hélice", "RW"), 2)
    sources = Hand(evening.ysolde).propose(first)
    assert sorted(each.printing.card.name for each in sources) == ["Montagne", "Plaine"]
    casting.cast(cast.owner.actor, character=evening.ysolde, copy=first, sources=sources)
    assert "Payée avec" in cast.mj.read(url("screen", cast.campaign))
    arguments = {"character": evening.ysolde, "copy": second, "sources": goblins}
    with pytest.raises(Refusal, match="que si le MJ le veut"):
        casting.cast(cast.owner.actor, **arguments)
    assert casting.cast(cast.mj.forcing, **arguments)


def test_a_ko_healed_in_the_fight_still_doubles_and_is_not_the_players_to_clear(cast):
    battle = Battle(cast)
    battle.start()
    for character in (battle.ysolde, battle.brann):
        battle.hurt(character, 15)
    life.change_life(cast.mj.actor, character=battle.ysolde, delta=3)
    end.finish(cast.mj.actor, fight=battle.fight, outcome="won")
    assert battle.tries(battle.ysolde, "count", discarded=16).status_code == 409
    battle.does(battle.ysolde, "count", discarded=16, knocked_out="on")
    assert "4 cartes à rendre" in told(cast.owner)
    battle.does(battle.brann, "count", discarded=0, knocked_out="on")
    for correction in ({"life": 15}, {"life": 15, "knocked_out": "on"}):
        assert battle.tries(battle.brann, "count", discarded=0, **correction).status_code == 409
    assert battle.life(battle.brann) == 0


def test_planeswalking_while_ko_during_a_later_fight_costs_five_cards(cast):
    battle = Battle(cast)
    first = battle.start()
    battle.hurt(battle.ysolde, 15)
    end.finish(cast.mj.actor, fight=first, outcome="fled")
    battle.does(battle.ysolde, "count", discarded=0, knocked_out="on")
    battle.does(battle.ysolde, "give_back", copies=battle.cards(battle.ysolde, 2))
    battle.does(battle.brann, "count", discarded=0)
    start.improvise(cast.mj.actor, campaign=battle.campaign, characters=[battle.ysolde, battle.brann])
    fighters.planeswalk(cast.owner.actor, fighter=battle.fighter(battle.ysolde))
    assert "coûte encore 5 cartes" in told(cast.owner)
    assert fresh(first).stage == "settling"


def test_a_reinforcement_that_never_came_is_no_loot_and_the_chronicle_tells_who_fought(cast):
    battle = Battle(cast)
    corin = make_character(cast, None, "Corin")
    make_deck(cast, corin)
    late = battle.prepare("reinforcement", "Troll en retard", turns=3)
    battle.start()
    start.arrive(cast.mj.actor, fight=battle.fight, character=corin)
    battle.does(battle.brann, "leave", move="watch")
    fighters.join(cast.mj.actor, fighter=battle.fighter(corin))
    fighters.withdraw(cast.mj.actor, fighter=battle.fighter(corin))
    battle.hurt(battle.ysolde, 15)
    end.finish(cast.mj.actor, fight=battle.fight, outcome="won")
    battle.does(battle.ysolde, "count", discarded=0, knocked_out="on")
    battle.does(battle.ysolde, "give_back", copies=battle.cards(battle.ysolde, 2))
    with pytest.raises(Refusal, match="jamais arrivé"):
        loot.take(cast.owner.actor, fighter=battle.fighter(battle.ysolde), printing=late)
    losses.close(cast.mj.forcing, fight=battle.fight)
    closing.close(cast.mj.actor, scenario=battle.scenario, succeeded=True, weeks=0)
    page = shown(cast.teammate, reverse("ending:chapter", args=[battle.scenario.pk]))
    for sentence in ("avec Ysolde et Corin.", "Sans combattre : Brann.", "KO : Ysolde.", "Retrait : Corin."):
        assert sentence in page


def test_cards_delivered_late_stay_in_their_chapter(cast):
    ending = Ending(cast)
    first = ending.scenario
    ending.close(weeks=0, plane_card_for=ending.ysolde.pk)
    ending.start_another()
    entry = owed.deliver(cast.mj.forcing, debt=ending.ysolde.debts.get(), picks=[Pick(make_card("Tardive"))])
    assert entry.chapter == first.pk


@pytest.mark.parametrize(
    ("deprived", "gold", "expected"), [(False, 500, (460, 15)), (True, 500, (500, 11)), (False, 39, (39, 11))]
)
def test_an_unanswered_upkeep_is_settled_at_the_next_closing(cast, deprived, gold, expected):
    ending = Ending(cast)
    ending.close(weeks=8)
    ending.put(ending.ysolde, gold=gold)
    ending.start_another()
    assert "Train de vie resté sans réponse" in shown(
        cast.mj, reverse("ending:close", args=[ending.scenario.pk])
    )
    ending.close(weeks=0, deprived=[ending.ysolde.pk] * deprived)
    assert (ending.now.gold, ending.now.life) == expected
    assert "pendant 2 mois" in told(cast.owner) or "pour 2 mois" in told(cast.owner)


@pytest.mark.parametrize(("before", "after"), [(3, 3), (13, 12), (15, 12)])
def test_a_lower_maximum_is_no_wound(cast, before, after):
    hero = make_character(cast, cast.owner, life=before)
    malus = next(effect for effect in Effect if effect.life == -3)
    boons.grant(cast.mj.actor, character=hero, effect=malus)
    assert (fresh(hero).life, fresh(hero).max_life) == (after, 12)


def test_the_absent_the_ko_and_the_dead_do_not_act(cast):
    evening = Evening(cast)
    absent = make_character(cast, (late := cast.seat("Absente")), "Corin")
    [ring] = give(cast, absent, make_card("Anneau", "{1}", "Artifact"), zone="barda")
    with pytest.raises(Refusal, match="ne joue pas ce scénario"):
        casting.cast(late.actor, character=absent, copy=ring, sources=[])
    test = {"characteristic": "luck", "difficulty": Difficulty("d6")}
    dice.ask(cast.mj.actor, campaign=cast.campaign, characters=[evening.ysolde, evening.brann], **test)
    life.change_life(cast.mj.actor, character=evening.brann, delta=-15)
    cast.mj.post(url("answer_all", Trial.objects.get()))
    assert [attempt.character for attempt in Attempt.objects.filter(outcome="")] == [evening.brann]
    with pytest.raises(Forceable, match="est KO"):
        dice.answer(cast.mj.actor, attempts=list(Attempt.objects.filter(outcome="")))
    status.leave(cast.mj.actor, character=evening.brann, dead=True)
    assert not Attempt.objects.filter(outcome="").exists()


def test_legality_gives_both_remedies():
    cards = [decks.DeckCard("Oui", in_skill=True, quantity=17), decks.DeckCard("Non", quantity=43)]
    assert decks.check(cards, colours="R", minimum=40).fixes == [
        "il manque 26\u00a0cartes de compétence (ou 13 à étiqueter en compétence)"
    ]
