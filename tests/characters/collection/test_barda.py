from characters.queries import impact
from rulebook.house import DEFAULT
from rulebook.terms import Zone
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import give, make_deck, running_scenario
from tests.support.collection import characteristics, plain, send, url
from tests.support.play import fresh, told


def item(cast, character, name="Fiole", **tags):
    return give(cast, character, make_card(name, "1", "Artefact"), zone=Zone.BARDA, **tags)[0]


def test_the_rules_example_of_a_knights_gear(cast, ysolde):
    gear = [item(cast, ysolde, name, class_linked=True) for name in ("Lance", "Tarpan", "Heaume")]
    [halo] = give(cast, ysolde, make_card("Halo", "2", "Enchantement"), characteristic="dexterity")
    assert characteristics(ysolde) == [6, 2, 2, 1, 3]
    send(cast.mj, "move_copy", halo, zone="barda")
    assert characteristics(ysolde) == [6, 2, 2, 1, 5]
    send(cast.owner, "copy_state", halo, state="left")
    send(cast.owner, "destroy_copy", gear[0])
    assert characteristics(ysolde) == [5, 2, 2, 1, 2]
    send(cast.owner, "copy_state", halo, state="present")
    assert characteristics(ysolde) == [5, 2, 2, 1, 5]
    assert "laisse Halo" in told(cast.teammate)
    assert audit.differences() == []


def test_only_a_single_use_item_is_consumed_and_only_the_mj_brings_it_back(cast, ysolde):
    potion, helm = item(cast, ysolde, single_use=True), item(cast, ysolde, "Heaume")
    assert "usage unique" in send(cast.owner, "copy_state", helm, 409, state="consumed")
    send(cast.owner, "copy_state", potion, state="consumed")
    for state in ("present", "left"):
        assert "prochain scénario" in send(cast.owner, "copy_state", potion, 409, force=True, state=state)
    send(cast.owner, "move_copy", potion, 409, zone="reserve")
    send(cast.mj, "copy_state", potion, force=True, state="present")
    assert fresh(potion).barda_state == "present"


def test_a_player_only_moves_a_card_out_of_the_barda(cast, ysolde):
    helm = item(cast, ysolde, "Heaume")
    send(cast.teammate, "move_copy", helm, 404, zone="reserve")
    send(cast.owner, "move_copy", helm, zone="reserve")
    assert "XP" in send(cast.owner, "move_copy", helm, 409, zone="barda")
    send(cast.owner, "destroy_copy", helm, 409)
    send(cast.mj, "move_copy", helm, zone="aside")
    send(cast.owner, "move_copy", helm, 409, zone="reserve")
    send(cast.mj, "move_copy", helm, 409, force=True, zone="planes")
    assert fresh(helm).zone == Zone.ASIDE


def test_the_mj_describes_an_item(cast, ysolde):
    helm = item(cast, ysolde, "Heaume")
    data = {"origin": "gift", "attack": "−1", "defence": "+2", "skills": "Voir la nuit", "single_use": "on"}
    assert "nombre entier" in send(cast.mj, "tag_copy", helm, 422, **{**data, "attack": "un"})
    send(cast.mj, "tag_copy", helm, **data)
    page = cast.owner.read(url("copy", helm))
    assert all(text in page for text in ("Attaque −1", "Défense +2", "Voir la nuit", "Consommer"))
    assert "Enregistrer" not in page
    assert "Enregistrer" in cast.mj.read(url("copy", helm))


def test_what_losing_cards_would_change(cast, ysolde):
    deck = make_deck(cast, ysolde, in_skill=20)
    spell = make_card("Feinte", "R", "Éphémère", plane="Rath")
    spells = give(cast, ysolde, spell, 5, characteristic="luck")
    helm = item(cast, ysolde, "Heaume", characteristic="will", class_linked=True, defence=1)
    land = ysolde.copies.filter(printing__card__is_basic=True, decks=[deck.pk]).first()

    def told(*copies):
        return [plain(sentence) for sentence in impact.of_losing(fresh(ysolde), copies, DEFAULT)]

    assert told(land) == ["Ton deck passera à 39/40 et sera illégal : il manque 1 carte."]
    assert told(helm) == ["Tu perdras 3 en Volonté, 1 en Charisme et 1 en Défense."]
    to_mj = plain(" ".join(impact.of_losing(fresh(ysolde), [land, *spells], DEFAULT, to_mj=True)))
    assert all(part in to_mj for part in ("Le deck d’Ysolde", "Ysolde perdra", "Les connaissances d’Ysolde"))
    assert told(spells[0]) == [
        "Tu perdras 1 en Chance.",
        "Tes connaissances (Rath) passeront de « Notions » à « Vague ».",
    ]
    running_scenario(cast, ysolde)
    assert told(spells[0])[0] == "Tu perdras 1 en Chance au prochain scénario."
