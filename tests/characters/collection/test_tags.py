from campaigns.models import Campaign
from cards import basics, intake
from cards.queries import search
from characters import tagging
from characters.models import Copy
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import give, make_deck
from tests.support.collection import queries, send, url
from tests.support.play import fresh


def test_suggestions_for_gear_and_lands(cast, ysolde):
    text = "La créature équipée gagne +2/+1."
    [lance] = give(
        cast, ysolde, make_card("Lance de frêne", "2", "Artefact : équipement", text=text, plane="Rath")
    )
    [land] = give(cast, ysolde, basics.land("W"))
    assert (lance.in_skill, lance.class_linked, lance.attack, lance.defence) == (True, True, 2, 1)
    assert (lance.plane, lance.reviewed, land.in_skill, land.reviewed) == ("Rath", False, False, True)


def test_a_fighters_technique_is_suggested_for_the_fighter_alone(cast, ysolde, brann):
    parry = make_card("Parade haute", "R", "Éphémère")
    assert [give(cast, one, parry)[0].in_skill for one in (ysolde, brann)] == [True, False]


def test_the_mjs_decision_is_followed_but_skills_are_each_characters_own(cast, ysolde, brann):
    spell = make_card("Mirage", "R", "Éphémère")
    [first] = give(cast, ysolde, spell)
    send(cast.mj, "tag_copy", first, in_skill="on", characteristic="luck", plane="Rath", origin="gift")
    send(cast.mj, "take_cards", ysolde, copies=first.pk)
    [again], [other] = give(cast, ysolde, spell), give(cast, brann, spell)
    assert (again.in_skill, again.characteristic, again.plane) == (True, "luck", "Rath")
    assert (other.in_skill, other.characteristic, other.plane) == (False, "luck", "Rath")


def test_suggesting_takes_one_query_and_guessing_none(cast, ysolde):
    copies = [Copy(holder=ysolde, printing=make_card(f"Carte {n}")) for n in range(5)]
    assert queries(lambda: tagging.suggest(ysolde, copies)) == 1
    assert queries(lambda: tagging.likely_in_skill(ysolde, copies[0].printing.card)) == 0


def test_a_bulk_tag_goes_to_the_cards_that_can_bear_it(cast, ysolde):
    [spell], [beast] = (
        give(cast, ysolde, make_card("Feinte", "R", "Éphémère")),
        give(cast, ysolde, make_card()),
    )
    [land] = give(cast, ysolde, basics.land("R"))
    everything = f"{spell.pk},{beast.pk},{land.pk}"
    for tag in ("in_skill:1", "characteristic:will", "loyalty:E", "is_double:1", "plane"):
        send(cast.mj, "tag_many", ysolde, copies=everything, tag=tag, plane="ravnica")
    assert [
        (copy.in_skill, copy.characteristic, copy.loyalty, copy.is_double, copy.plane, copy.reviewed)
        for copy in map(fresh, (spell, beast, land))
    ] == [
        (True, "will", "", False, "Ravnica", True),
        (True, "", "E", True, "Ravnica", True),
        (False, "", "", False, "Ravnica", True),
    ]
    assert "jamais en compétence" in send(cast.mj, "tag_many", ysolde, 409, copies=land.pk, tag="in_skill:1")
    assert audit.differences() == []


def test_bad_selections(cast, ysolde, brann):
    [foreign] = give(cast, brann, make_card())
    assert "Coche" in send(cast.mj, "tag_many", ysolde, 422, tag="in_skill:1")
    assert "illisible" in send(cast.mj, "tag_many", ysolde, 422, tag="in_skill:1", copies="x")
    send(cast.mj, "tag_many", ysolde, 409, tag="in_skill:1", copies=foreign.pk)
    send(cast.mj, "tag_many", brann, 422, tag="gold:9", copies=foreign.pk)
    assert "barda" in send(cast.mj, "tag_many", brann, 422, tag="ally:1", copies=foreign.pk)


def test_a_row_stays_in_the_review_while_the_mj_works_on_it(cast, ysolde):
    give(cast, ysolde, make_card("Ancienne"), reviewed=True)
    [new] = give(cast, ysolde, make_card("Nouvelle"))
    since = cast.mj.get(url("review", cast.campaign)).context["now"]
    assert "Nouvelle" in cast.mj.read(url("review", cast.campaign))
    send(cast.mj, "tag_row", ysolde, copies=new.pk, in_skill="on", loyalty="B")
    page = cast.mj.get(url("tags", ysolde), {"revoir": since})
    assert [stack.ids for stack, _ in page.context["rows"]] == [[new.pk]]
    assert "Aucune carte à revoir" in cast.mj.read(url("review", cast.campaign))


def test_cards_that_resemble_nothing_are_listed_without_a_form(cast, ysolde):
    give(cast, ysolde, make_card("Zig du zénith", "", "", owner=cast.mj.user))
    page = cast.mj.read(url("link_cards", cast.campaign))
    assert "Zig du zénith" in page
    assert "Relier les cartes choisies" not in page


def test_linking_keeps_tags_and_decks(cast, ysolde, brann):
    typed = make_card("Feinte", "", "", owner=cast.mj.user)
    real = make_card("Feinte", "R", "Éphémère", plane="Rath")
    deck = make_deck(cast, ysolde)
    [mine] = give(cast, ysolde, typed, in_skill=True, characteristic="luck", plane="Theros", decks=[deck.pk])
    [theirs] = give(cast, brann, typed)
    assert f'value="{real.pk}" checked' in cast.mj.read(url("link_cards", cast.campaign))
    field = f"card-{typed.card_id}"
    assert "catalogue" in send(cast.mj, "link_cards", cast.campaign, 422, **{field: typed.pk})
    send(cast.mj, "link_cards", cast.campaign, **{field: real.pk})
    mine, theirs = fresh(mine), fresh(theirs)
    assert (mine.printing, mine.in_skill, mine.characteristic, mine.plane) == (real, True, "luck", "Theros")
    assert (mine.decks, theirs.printing, theirs.plane) == ([deck.pk], real, "Rath")
    assert search.search(intake.scope_at(cast.mj.seat), "feinte") == [real]
    assert audit.differences() == []


def test_a_plan_spelt_another_way_is_still_the_campaigns(cast, ysolde):
    Campaign.objects.update(planes=["Orée"])
    typed = make_card("Fougère", owner=cast.mj.user, plane="oree")
    [fern], [mirage] = (give(cast, fresh(ysolde), card) for card in (typed, make_card("Mirage")))
    send(cast.mj, "tag_many", ysolde, copies=mirage.pk, tag="plane", plane="oree")
    assert [fresh(copy).plane for copy in (fern, mirage)] == ["Orée", "Orée"]
