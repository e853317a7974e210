from django.urls import reverse
from playwright.sync_api import expect

from characters.models import Copy
from rulebook.terms import Zone
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import give, make_character, make_deck
from tests.support.intake import paste

KNIGHTS = ["Veneur du gué", "Lancière de l’aube", "Banneret errant", "Garde du pont"]
SPELLS = ["Ordre secret", "Cor de guerre", "Pas de côté", "Pluie de braises", "Souffle de forge"]
OTHERS = ["Taupe de cendre", "Héron des toits"]


def starting_list():
    """Sixty cards, then a sideboard of two."""
    for name in KNIGHTS:
        make_card(name, "1W", "Créature : humain et chevalier", power="2", toughness="2", plane="Dominaria")
    for cost, name in enumerate(SPELLS):
        make_card(name, f"{cost}R", "Éphémère", text="La créature ciblée gagne +2/+0.")
    for name in OTHERS:
        make_card(name, "3", "Créature : bête", power="3", toughness="1")
    make_card("Écuyer têtu", "W", "Créature : humain et chevalier")
    lines = [f"4 {name}" for name in KNIGHTS + SPELLS] + [f"{name} x1" for name in OTHERS]
    return "\n".join(["Deck", *lines, "11 Plaine", "11 Mountain", "", "Réserve", "2 Écuyer têtu"])


def test_a_starting_deck_is_pasted_tagged_and_made_legal(screens, cast):
    make_character(cast, cast.owner)
    text = starting_list()
    mj = screens.laptop(cast.mj).go(reverse("characters:review", args=[cast.campaign.pk]))
    phone = screens.phone(cast.owner).go(reverse("characters:my_cards", args=[cast.campaign.pk]))
    phone.sees("Aucune carte pour l’instant")

    with mj.budget(10):
        mj.tap("Donner des cartes")
        paste(mj.settled(), text)
        mj.tap("Donner, puis étiqueter")
        mj.sees("62 cartes, dont 18 en compétence")
        mj.settled().sees("6 à caractéristique")
        for name in SPELLS[1:4]:
            for tick in mj.page.locator(".tag-row", has_text=name).locator("[data-tick]").all():
                mj.tap(tick)
        mj.tap("En compétence", exact=True)
        mj.sees("dont 30 en compétence")
        mj.page.get_by_label("Caractéristique : Pas de côté").select_option("Dextérité")
        mj.sees("10 à caractéristique")
        mj.tap("Valider toutes ces étiquettes")
        mj.sees("Tout est revu")

    phone.sees("Illégal : il manque 4 cartes de compétence")
    phone.tap("Deck principal")
    phone.settled()
    with phone.budget(1):
        phone.tap(phone.page.locator("#deck-remedies").get_by_role("button", name="Ajouter Écuyer têtu"))
    phone.sees("il manque 3 cartes de compétence")
    phone.tap("Ajouter Écuyer têtu")
    phone.tap("Plaine : un de moins")
    phone.tap("Retirer Taupe de cendre")
    expect(phone.page.locator(".deck-badge")).to_contain_text("Légal")
    expect(mj.page.locator(".deck-badge.is-legal")).to_contain_text("60/40")

    phone.tap("Toutes", exact=True)
    phone.settled().page.get_by_label("Images").check()
    phone.fill("Chercher par nom", "ecuyer")
    phone.sees("2 cartes sur 62")
    expect(phone.page.locator(".owned-tiles .card-tile")).to_have_count(1)
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert audit.differences() == []


def test_a_swap_a_barda_item_left_behind_and_a_recount(screens, cast):
    ysolde, brann = make_character(cast, cast.owner), make_character(cast, cast.teammate, "Brann")
    make_deck(cast, ysolde, in_skill=20)
    [lance] = give(
        cast, ysolde, make_card("Lance de frêne", "2", "Artefact : équipement"), zone=Zone.BARDA, attack=1
    )
    [potion] = give(cast, brann, make_card("Fiole d’ambre", "1", "Artefact"))
    first = screens.phone(cast.owner).go(reverse("characters:new_trade", args=[ysolde.pk]))
    second = screens.phone(cast.teammate, color_scheme="dark").go(
        reverse("characters:cards", args=[brann.pk])
    )

    first.fill("Cartes que tu cèdes", "auto")
    expect(first.page.locator("#offer-rows li:visible")).to_have_count(1)
    first.fill("Automate", "1")
    first.sees("Ton deck passera à 39/40")
    first.fill("Cartes que tu voudrais", "Contre ta fiole ?")
    first.tap("Envoyer l’offre")
    second.tap("Ysolde te fait une offre")
    second.tap("Faire une contre-offre")
    second.page.get_by_role("checkbox", name="Fiole d’ambre").check()
    second.fill("PO que tu demandes", "1,20 €")
    second.tap("Envoyer l’offre")
    first.tap("Brann te fait une offre")
    first.tap("Accepter")
    expect(second.page.locator("#vitals-gold")).to_have_text("620 PO")
    assert Copy.objects.get(pk=potion.pk).holder == ysolde

    first.tap("Barda", exact=True)
    first.tap("Laisser")
    first.sees("perdu si personne ne va le rechercher")
    first.tap("Récupérer")
    first.sees("+1 Charisme")

    first.go(reverse("characters:count_cards", args=[ysolde.pk]))
    first.page.get_by_role("checkbox", name="Lance de frêne").uncheck()
    first.fill("Chercher dans la pile", "monta")
    expect(first.page.locator("#count-rows li:visible")).to_have_count(1)
    first.fill("Montagne", "21")
    first.tap("Voir les écarts")
    first.sees("Le MJ est prévenu")
    mj = screens.laptop(cast.mj).go(reverse("todo", args=[cast.campaign.pk]))
    mj.tap("Ysolde a recompté sa pile")
    mj.tap("Accepter les écarts")
    first.sees("la fiche est à jour")
    assert not Copy.objects.filter(pk=lance.pk).exists()
    assert ysolde.copies.filter(printing__card__name="Montagne").count() == 21
    assert audit.differences() == []
