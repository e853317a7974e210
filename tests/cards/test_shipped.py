from cards import shipped
from cards.actions import typed
from tests.support.cards import make_card, reprint


def test_a_name_finds_the_catalogue_then_the_mjs_own_card_then_is_typed_in(cast):
    mj = cast.mj.user
    make_card("Exil", name_en="Banishment")
    wanted = reprint(make_card("Exill", name_en="Exile"), "abc", plane="Orvanne", price=900)
    make_card("Exil", owner=mj)
    own = make_card("Gourdin", owner=mj)
    make_card("Venin", owner=cast.outsider.user)
    typed.archive(make_card("Venin", owner=mj).card, True)
    names = ["Exil | Exile", "gourdin", "Venin | Venom"]
    found = shipped.printings(mj, names, "Orvanne")
    assert [found[name] for name in names[:2]] == [wanted, own]
    made = found["Venin | Venom"]
    assert (made.card.name, made.card.name_en, made.card.owner, made.plane) == (
        "Venin",
        "Venom",
        mj,
        "Orvanne",
    )
    assert not made.card.archived
    assert shipped.printings(mj, names, "Orvanne") == found
