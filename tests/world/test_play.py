from cards.picks import Pick
from characters.models import Condition
from rulebook.casting import Kind
from scenarios.combat.actions import start
from scenarios.ending.closing import actions as closing
from scenarios.play.actions import casting, gifts, items, scenario
from scenarios.play.models import PlayedCard
from scenarios.prep.models import Scenario
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import give, make_deck
from tests.support.lore import at, does, entry, knows, reveal
from tests.support.play import fresh, ids
from world.actions import entries
from world.models import WorldEntry


def table(cast, person):
    return person.get(at("play:table", cast.campaign)).context


def test_an_improvised_pnj_gets_a_name_joins_the_scenario_and_goes_with_its_undo(cast, evening):
    proposed = cast.mj.get(at("play:improvisation", cast.campaign)).context["form"]["for_npc"].value()
    undo = does(cast.mj, "play:improvise", cast.campaign, kind="npc", for_npc=proposed, text="Il louche.")[
        "undo"
    ]
    made = WorldEntry.objects.get()
    assert (made.name, knows(cast.owner, made), evening.scenario.items.get().entry) == (proposed, True, made)
    assert table(cast, cast.owner)["story"].fresh[0].text == "Il louche."
    cast.mj.post(undo)
    assert (WorldEntry.objects.count(), evening.scenario.items.count(), audit.differences()) == (0, 0, [])


def test_a_scratch_note_lands_once(cast, evening):
    for note in ("Orlo ment", "Orlo ment", "Revoir le pont"):
        does(cast.mj, "play:jot", evening.scenario, note=note)
    assert fresh(evening.scenario).notes == "- Orlo ment\n- Revoir le pont"


def test_a_split_party_sees_two_scenes_and_a_reveal_follows_the_scene(cast, evening):
    square, crypt = evening.item("scene", "La place"), evening.item("scene", "La crypte")
    ghost = evening.item("handout", "L’épitaphe", scene=crypt)
    does(cast.mj, "play:reveal", evening.scenario, item=square.pk)
    does(cast.mj, "play:reveal", evening.scenario, item=crypt.pk, chosen=1, recipients=ids(evening.ysolde))
    does(cast.mj, "play:reveal", evening.scenario, item=ghost.pk)
    assert [table(cast, who)["story"].scene.title for who in (cast.owner, cast.teammate)] == [
        "La crypte",
        "La place",
    ]
    assert "épitaphe" in cast.owner.read(at("play:table", cast.campaign))
    for person, route in (
        (cast.teammate, "play:table"),
        (cast.teammate, "notebook"),
        (cast.owner, "play:tv"),
    ):
        page = person.read(at(route, cast.campaign))
        assert "crypte" not in page and "épitaphe" not in page
    screen = cast.mj.get(at("play:screen", cast.campaign)).context["script"]
    assert {step.pk: step.group for step in screen.steps} == {crypt.pk: "Ysolde", square.pk: "Brann"}
    refused = cast.mj.post(at("play:reveal", evening.scenario), {"item": crypt.pk, "chosen": 1})
    assert "au moins un" in refused.json()["errors"]["recipients"][0]
    does(cast.mj, "play:reveal", evening.scenario, item=square.pk)
    steps = cast.mj.get(at("play:screen", cast.campaign)).context["script"].steps
    assert [step.pk for step in steps if step.has_party] == [square.pk]


def test_the_alchemist_and_the_jester(cast, evening):
    """III.B: power 6 on one and 4 on the other, 4 less 3 of armour on a character; then the fight starts."""
    alchemist = entry(cast, "npc", "L’alchimiste", max_life=20)
    jester = entry(cast, "npc", "Le bouffon", max_life=8, force=2)
    entries.add_cards(jester, "sleeve", [Pick(make_card("Agacement", "R", "Éphémère"))])
    fight = evening.item("fight", "Le laboratoire", entry=alchemist, enemy_life=20)
    for npc in (alchemist, jester):
        reveal(cast, npc)
    assert "Le bouffon joue Agacement" in does(cast.mj, "play:npc_card", jester.cards.get())["toast"]

    def deal(**data):
        does(cast.mj, "play:deal", cast.campaign, **data)

    deal(source="direct", power=6, npcs=ids(alchemist), **{f"typed-{alchemist.pk}": 5})
    ysolde = evening.ysolde.pk
    dice = {f"typed-{jester.pk}": 2, f"typed-{ysolde}": 3, f"armour-{ysolde}": 3}
    deal(source="direct", power=4, npcs=ids(jester), recipients=ysolde, **dice)
    deal(source="technique", attacker=jester.pk, technique=1, recipients=ysolde, **{f"typed-{ysolde}": 1})
    assert [fresh(row).life for row in (alchemist, jester, evening.ysolde)] == [11, 4, 9]
    assert "11 PV" not in cast.owner.read(at("campaigns:journal", cast.campaign)).replace("\xa0", " ")
    make_deck(cast, evening.ysolde)
    start.start(cast.mj.actor, item=fight)
    assert fight.fights.get().enemy_life == 11


def test_a_pnj_that_the_party_has_not_met_is_struck_unnamed(cast, evening):
    spy = entry(cast, "npc", "Zqspy", max_life=5)
    evening.item("npc", "Zqspy", entry=spy)
    does(cast.mj, "play:deal", cast.campaign, source="direct", power=2, npcs=ids(spy))
    blow = {"source": "direct", "power": 2, "attacker": spy.pk, "recipients": evening.ysolde.pk}
    does(cast.mj, "play:deal", cast.campaign, **blow)
    journal = at("campaigns:journal", cast.campaign)
    page = cast.owner.read(journal)
    assert "sur un PNJ" in page and "Attaque d’un PNJ sur Ysolde" in page and "Zqspy" not in page
    reveal(cast, spy)
    does(cast.mj, "play:deal", cast.campaign, **blow)
    assert "Attaque de Zqspy sur Ysolde" in cast.owner.read(journal)
    does(cast.mj, "play:hide_entry", spy)
    assert "Zqspy" not in cast.owner.read(journal)


def test_what_is_improvised_is_offered_to_those_in_the_scene_being_read(cast, evening):
    square, crypt = evening.item("scene", "La place"), evening.item("scene", "La crypte")
    does(cast.mj, "play:reveal", evening.scenario, item=square.pk)
    does(cast.mj, "play:reveal", evening.scenario, item=crypt.pk, chosen=1, recipients=ids(evening.ysolde))
    for scene, there in ((crypt, evening.ysolde), (square, evening.brann)):
        link = f"{at('play:improvisation', cast.campaign)}?pour={there.pk}"
        assert f'"{link}"' in cast.mj.read(f"{at('play:screen', cast.campaign)}?scene={scene.pk}")
        assert cast.mj.get(link).context["form"]["recipients"].value() == [str(there.pk)]


def test_what_lasts_stays_in_view_until_its_end(cast, evening):
    first, second = evening.item("scene", "La place"), evening.item("scene", "La crypte")
    items.reveal(cast.mj.actor, item=first)
    [wolf] = give(cast, evening.ysolde, make_card("Loup", "0", "Créature : loup"), in_skill=True, loyalty="A")
    casting.cast(cast.mj.forcing, character=evening.ysolde, copy=wolf, sources=[], kind=Kind.CALL)
    does(cast.mj, "play:settle", PlayedCard.objects.get())
    for name, until, visibility in (
        ("Ivre", "scenario", "party"),
        ("Maudite", "word", "owner"),
        ("Borgne", "", "party"),
    ):
        gifts.condition(
            cast.mj.actor, recipients=[evening.ysolde], name=name, until=until, visibility=visibility
        )

    def lasting(person=cast.owner):
        return [row.name for row in table(cast, person)["ongoing"]]

    assert (lasting(), lasting(cast.teammate)) == (["Ivre", "Loup", "Maudite"], ["Ivre", "Loup"])
    assert "loyauté Amitié" in cast.owner.read(at("play:table", cast.campaign))
    items.reveal(cast.mj.actor, item=first)
    assert "Loup" in lasting()
    items.reveal(cast.mj.actor, item=second)
    assert lasting() == ["Ivre", "Maudite"]
    closing.close(cast.mj.actor, scenario=evening.scenario, succeeded=True, weeks=0)
    assert lasting() == ["Maudite"]
    does(cast.mj, "play:ongoing", cast.campaign, row=Condition.objects.get(name="Maudite").pk, now=1)
    assert (lasting(), Condition.objects.get().name, audit.differences()) == ([], "Borgne", [])


def test_previously_runs_from_a_start_or_a_resumption_to_the_next_reveal(cast, evening):
    items.reveal(cast.mj.actor, item=evening.item("quest", "Trouver le mousse"))
    reveal(cast, entry(cast, "npc", "Orlo"))
    reveal(cast, entry(cast, "npc", "L’espion"), evening.ysolde)
    closing.close(cast.mj.actor, scenario=evening.scenario, succeeded=True, weeks=0)
    sequel = Scenario.objects.create(campaign=cast.campaign, title="La suite")
    scenario.start(cast.mj.actor, scenario=sequel, seated=[evening.ysolde, evening.brann])
    mine, shared = (
        table(cast, cast.owner)["recap"],
        cast.owner.get(at("play:tv", cast.campaign)).context["recap"],
    )
    assert (mine.quests, [one.name for one in mine.people]) == (["Trouver le mousse"], ["L’espion", "Orlo"])
    assert any("XP" in line for line in mine.changes)
    assert ([one.name for one in shared.people], shared.changes) == (["Orlo"], [])
    reveal(cast, entry(cast, "place", "Le Port"))
    assert table(cast, cast.owner)["recap"] is None
    for paused in (True, False):
        scenario.pause(cast.mj.actor, scenario=sequel, paused=paused)
    assert table(cast, cast.owner)["recap"].quests
