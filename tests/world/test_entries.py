import re
from uuid import uuid4

import pytest

from campaigns import story
from cards.picks import Pick
from characters.models import Contact
from scenarios.ending.closing import actions as closing
from scenarios.play.actions import world
from scenarios.prep.models import Scenario
from shops.actions import buying, shops
from tables import prose
from tables.errors import Refusal
from tables.journal import audit
from tables.journal.undo import undo
from tests.support.cards import make_card
from tests.support.characters import arrange, running_scenario
from tests.support.lore import at, does, entry, found, knows, reveal, sets
from tests.support.play import fresh
from tests.support.shops import make_shop
from world.actions import entries
from world.models import Meeting, Note, WorldEntry


def add(cast, scenario, kind, title, **data):
    does(cast.mj, "prep:add_item", scenario, kind=kind, title=title, **data)
    return scenario.items.latest("created_at")


def write(person, url, text, was="", field="text"):
    return person.post(url, {"field": field, "text": text, "version": prose.version(was)})


def links(person, page):
    return re.findall(r'<a href="([^"]*\?nom=[^"]*)" data-panel[^>]*>([^<]*)</a>', person.read(page))


def test_a_scenario_picks_from_the_world_or_adds_to_it(cast, evening):
    first = add(cast, evening.scenario, "npc", "Capitaine Orlo")
    later = Scenario.objects.create(campaign=cast.campaign, title="La suite")
    again = add(cast, later, "npc", "capitaine  orlo")
    assert (again.entry, again.title) == (first.entry, "Capitaine Orlo")
    port = entry(cast, "place", "Le Port")
    assert (add(cast, later, "scene", "le port").kind, WorldEntry.objects.count()) == ("place", 2)
    assert later.items.get(kind="place").entry == port


def test_what_was_shown_stays_after_the_scenario_and_can_be_taken_back(cast, evening):
    item = add(cast, evening.scenario, "npc", "Capitaine Orlo")
    letter = evening.item("handout", "La lettre", text="Viens seul.")
    assert not knows(cast.owner, item.entry)
    for shown in (item, letter):
        does(cast.mj, "play:reveal", evening.scenario, item=shown.pk)
    closing.close(cast.mj.actor, scenario=evening.scenario, succeeded=True, weeks=0)
    assert knows(cast.owner, item.entry)
    assert "Viens seul." in cast.owner.read(at("shown_item", letter))
    undo = does(cast.mj, "play:hide_entry", item.entry)["undo"]
    assert not knows(cast.owner, item.entry)
    for route in ("campaigns:journal", "search"):
        assert "Orlo" not in cast.owner.read(at(route, cast.campaign), {"q": "capitaine"})
    assert "Orlo" not in cast.owner.read(at("ending:chapter", evening.scenario))
    cast.mj.post(undo)
    assert knows(cast.owner, item.entry)
    assert audit.differences() == []


def test_a_link_is_plain_text_until_its_entry_is_known_and_survives_a_new_name(cast, evening):
    orlo, port = entry(cast, "npc", "Orlo"), entry(cast, "place", "Le Port")
    make_card("Choc", "R", "Éphémère")
    write(cast.mj, at("world:text", port), "[[orlo]], [[Personne]], [[Choc]] et [[Brann]].")
    reveal(cast, port)
    assert [name for _, name in links(cast.owner, port.url)] == ["Choc", "Brann"]
    guessed = cast.owner.get(story.address(cast.campaign.pk, "Orlo"))
    assert (guessed.status_code, "Créer" in guessed.text) == (200, False)
    reveal(cast, orlo)
    sets(cast, orlo, name="Amiral Orlo")
    address = links(cast.owner, port.url)[0][0].replace("&amp;", "&")
    assert cast.owner.get(address).url == orlo.url
    assert [hit.title for hit in cast.owner.get(orlo.url).context["backlinks"]] == ["Le Port"]
    assert "Créer ce PNJ" in cast.mj.read(story.address(cast.campaign.pk, "Personne"))
    assert "Amiral Orlo" in cast.owner.read(at("play:table", cast.campaign))


def test_completions_offer_only_what_the_writer_knows(cast, evening):
    entry(cast, "npc", "Brume secrète")
    reveal(cast, entry(cast, "place", "La Brume"))

    def offered(person):
        return [name for name, _ in person.get(at("link_names", cast.campaign), {"q": "br"}).json()["names"]]

    assert offered(cast.mj) == ["Brume secrète", "La Brume", "Brann"]
    assert offered(cast.owner) == ["La Brume", "Brann"]


def test_places_nest_without_a_loop_and_a_pin_shows_once_its_place_is_known(cast, evening):
    town, port = entry(cast, "place", "Ville"), entry(cast, "place", "Port", parent="Ville")
    refused = cast.mj.post(at("world:setting", town), {"field": "parent", "parent": "Port"})
    assert "ne peut pas le contenir" in refused.json()["errors"]["parent"][0]
    entries.set_picture(town, b"image")
    does(cast.mj, "world:pin", town, place=port.pk, pin_x=30, pin_y=60)
    reveal(cast, town)
    assert 'cx="30%"' not in cast.owner.read(town.url)
    reveal(cast, port)
    half = cast.mj.post(at("world:pin", town), {"place": port.pk, "pin_x": 50})
    assert list(half.json()["errors"]) == ["pin_y"]
    assert 'cx="30%"' in cast.owner.read(town.url)
    does(cast.mj, "world:pin", town, place=port.pk, remove=1)
    assert 'cx="30%"' not in cast.owner.read(town.url)


def test_a_new_name_is_neither_a_neighbours_nor_a_broken_link(cast):
    entry(cast, "npc", "Orlo"), entry(cast, "npc", "Sable", plane="Ravnica")
    maelle = entry(cast, "npc", "Maëlle")
    for name, reason in (("orlo", "fusionne"), ("A]]b", "crochets")):
        refused = cast.mj.post(at("world:setting", maelle), {"field": "name", "name": name})
        assert reason in refused.json()["errors"]["name"][0]
    for name in ("Maelle", "Sable"):
        sets(cast, maelle, name=name)
        assert maelle.name == name


def test_the_history_tells_a_first_meeting_from_a_later_one(cast, evening):
    orlo = entry(cast, "npc", "Orlo")
    for chapter in (None, None, uuid4()):
        Meeting.objects.create(entry=orlo, public=True, chapter=chapter)
    told = [event.text for event in cast.mj.get(orlo.url).context["history"]]
    assert told == ["Retrouvailles avec tout le groupe.", "Découverte par tout le groupe."]


def test_a_contact_leads_to_its_entry_while_the_player_knows_it(cast, evening):
    orlo = entry(cast, "npc", "Orlo")
    reveal(cast, orlo, evening.ysolde)
    does(cast.owner, "befriend", orlo)
    panel = f"{at('characters:contacts', evening.ysolde)}?ligne={Contact.objects.get().pk}"
    assert f'href="{orlo.url}"' in cast.owner.read(panel)
    arrange(cast, lambda rec: rec.retire(*orlo.meetings.all()))
    assert (orlo.url in cast.owner.read(panel), orlo.url in cast.mj.read(panel)) == (False, True)


def test_a_merge_joins_two_stories_and_its_undo_parts_them(cast, evening):
    masked, duke = (
        entry(cast, "npc", "Le Masque", text="Il boite."),
        entry(cast, "npc", "Le Duc", text="Il règne."),
    )
    reveal(cast, masked, evening.ysolde)
    does(cast.owner, "befriend", masked)
    assert "déjà un contact" in cast.owner.post(at("befriend", masked)).json()["refusal"]
    does(cast.mj, "world:merge", masked, into="le duc")
    page = cast.owner.read(masked.url)
    assert all(words in page for words in ("Le Duc", "Il boite.", "Il règne.", "Dans tes contacts"))
    assert not knows(cast.teammate, duke)
    cast.mj.post(at("tables:undo", cast.campaign.table.entries.latest("number")))
    assert (knows(cast.owner, masked), knows(cast.owner, duke)) == (True, False)
    assert (Contact.objects.get().name, audit.differences()) == ("Le Masque", [])


def test_notes_are_for_oneself_or_for_those_who_know_the_entry(cast, evening):
    orlo = entry(cast, "npc", "Orlo")
    assert write(cast.owner, at("world:note", orlo), "Trop tôt").status_code == 404
    reveal(cast, orlo)
    write(cast.owner, at("world:note", orlo), "Je m’en méfie")
    write(cast.owner, at("world:note", orlo) + "?pour=tous", "Il nous doit un bateau")
    assert write(cast.teammate, at("world:note", orlo) + "?pour=tous", "Non").status_code == 409
    pages = [person.read(orlo.url) for person in (cast.owner, cast.mj, cast.teammate)]
    assert [("méfie" in page, "bateau" in page) for page in pages] == [
        (True, True),
        (True, True),
        (False, True),
    ]
    assert Note.objects.count() == 2


def test_a_shop_has_a_place_and_a_keeper_and_is_offered_where_the_party_is(cast, evening):
    entry(cast, "place", "Le Môle", parent="Port-Ressac")
    picks = [Pick(make_card("Dague", "1", "Artifact", price=10))]
    shops.create(
        cast.mj.actor, campaign=cast.campaign, name="La Forge", town="Le Môle", keeper="Calfat", picks=picks
    )
    shop, screen = cast.campaign.shops.get(), at("play:screen", cast.campaign)
    assert not cast.mj.get(screen).context["shops"]
    reveal(cast, WorldEntry.objects.get(name="Port-Ressac"))
    assert [row["name"] for row in cast.mj.get(screen).context["shops"]] == ["La Forge"]
    shops.toggle(cast.mj.actor, shop=shop, is_open=True)
    buying.buy(cast.owner.actor, stock=shop.stock.get(), character=evening.ysolde)
    sets(cast, shop.keeper_entry, name="Maître Calfat")
    assert fresh(shop).keeper == "Maître Calfat"
    assert ["Dague" in person.read(shop.keeper_entry.url) for person in (cast.owner, cast.teammate)] == [
        True,
        False,
    ]


def test_a_known_entry_is_hidden_before_it_is_deleted(cast, evening):
    orlo = entry(cast, "npc", "Orlo")
    reveal(cast, orlo)
    assert "cache-la" in cast.mj.post(at("world:discard", orlo)).json()["refusal"]
    for route in ("play:hide_entry", "world:discard"):
        does(cast.mj, route, orlo)
    assert found(cast.mj, "orlo").get("Le monde") is None
    does(cast.mj, "world:recover", orlo)
    assert found(cast.mj, "orlo")["Le monde"] == ["Orlo"]


def test_the_route_follows_the_scenarios_played(cast, evening):
    Scenario.objects.update(plane="Ravnica")
    closing.close(cast.mj.actor, scenario=evening.scenario, succeeded=True, weeks=0)
    for plane in ("Zendikar", "Ravnica"):
        played = running_scenario(cast, evening.ysolde, title=plane)
        Scenario.objects.filter(pk=played.pk).update(plane=plane)
        closing.close(cast.mj.actor, scenario=played, succeeded=True, weeks=0)
    Scenario.objects.create(campaign=cast.campaign, title="Secret", plane="Innistrad")
    atlas = cast.owner.get(at("notebook", cast.campaign)).context["atlas"]
    assert [(one.name, one.chapters, one.is_current) for one in atlas.visited] == [
        ("Ravnica", [1, 3], True),
        ("Zendikar", [2], False),
    ]
    assert (len(atlas.legs), atlas.others) == (2, [])


def test_hiding_an_entry_stands_in_the_way_of_undoing_its_separation(cast):
    orlo, twin = entry(cast, "npc", "Orlo"), entry(cast, "npc", "Le capitaine")
    reveal(cast, orlo)
    entries.merge(cast.mj.actor, entry=twin, into=orlo)
    separation = entries.separate(cast.mj.actor, entry=twin)
    world.hide(cast.mj.actor, entry=orlo)
    with pytest.raises(Refusal):
        undo(cast.mj.actor, entry=separation)


def test_a_plan_with_only_shops_is_listed_for_those_who_know_one(cast):
    make_shop(cast, "L’Étal", plane="")
    make_shop(cast, "La Cache", is_open=False, plane="Innistrad")

    def listed(person):
        return [one.name for one in person.get(at("notebook", cast.campaign)).context["atlas"].others]

    assert (listed(cast.owner), listed(cast.mj)) == ([""], ["", "Innistrad"])
