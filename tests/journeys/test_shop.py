from django.urls import reverse
from playwright.sync_api import expect

from rulebook.terms import Zone
from scenarios.play.actions import gifts
from shops.actions import buying
from shops.models import Shop
from tables.journal import audit
from tests.support import intake
from tests.support.cards import make_card
from tests.support.characters import give, make_character, make_deck
from tests.support.shops import in_box, make_shop, stock

ARMS = "Artefact : équipement"


def test_a_shop_is_stocked_opened_and_visited(screens, cast):
    ysolde = make_character(cast, cast.owner)
    make_character(cast, cast.teammate, "Brann", colours="G")
    give(cast, ysolde, make_card("Vieille pique", "1", ARMS, price=40))
    give(cast, ysolde, make_card("Heaume cabossé", "2", ARMS, price=20), zone=Zone.BARDA)
    make_deck(cast, ysolde)
    ysolde.copies.update(in_hands_of=ysolde)
    make_card(
        "Sabre de givre", "1W", ARMS, price=150, text="La créature équipée gagne +2/+0.", plane="Theros"
    )
    for n, name in enumerate(["Rondache d’osier", "Masse du guet", "Épieu noueux", "Cotte rapiécée"]):
        make_card(name, f"{n + 1}", ARMS, price=[None, 900, 35, 12][n])
    journal = reverse("campaigns:journal", args=[cast.campaign.pk])
    mj = screens.laptop(cast.mj).go(reverse("shops:list", args=[cast.campaign.pk]))
    phone = screens.phone(cast.owner).go(journal)
    other = screens.phone(cast.teammate, color_scheme="dark").go(journal)

    mj.tap("Nouvelle boutique")
    mj.page.get_by_label("Armurerie").check()
    mj.fill("Enseigne", "La Forge basse")
    mj.fill("Ville", "Brumeval")
    mj.fill("Tenue par", "Maître Orsin")
    mj.page.get_by_label("Plan", exact=True).select_option("Dominaria")
    mj.tap("Créer la boutique")
    mj.sees("Les rayons sont vides")
    intake.add(mj.settled(), "sabre de givre")
    mj.tap("Mettre en rayon")
    mj.sees("vient d’un autre plan")

    mj.tap("Garnir")
    mj.sees("Seulement 6")
    mj.fill("Cartes différentes", "5")
    drawn = mj.page.locator("#proposal li .card-name")
    expect(drawn).to_have_count(5)
    first, *rest = drawn.all_inner_texts()
    mj.tap(f"Remplacer {first}")
    expect(drawn.first).not_to_have_text(first)
    assert drawn.all_inner_texts()[1:] == rest
    mj.tap(f"Remplacer {rest[0]}")
    mj.sees("Aucune autre carte ne convient")
    total, quantity = mj.page.locator("#drawn-total"), mj.page.get_by_label(f"{rest[0]}\u00a0: quantité")
    before, drawn_quantity = total.inner_text(), quantity.input_value()
    quantity.fill("99")
    expect(total).not_to_have_text(before)
    quantity.fill(drawn_quantity)
    mj.tap("Mettre en rayon")
    expect(mj.page.locator("#stock li")).to_have_count(6)
    with mj.settled().budget(1):
        mj.tap("Ouvrir la boutique")

    other.tap("Boutique ouverte")
    sabre = other.page.locator("li", has_text="Sabre de givre")
    expect(sabre).to_contain_text("Hors couleurs")
    to_do = mj.page.locator("#todo-count")
    expect(to_do).to_have_text("2")  # Ysolde's cards to review, and Brann's first deck.
    with phone.budget(3):
        phone.tap("Boutique ouverte")
        phone.settled().tap("Sabre de givre")
        phone.sees("Dans tes couleurs")
        phone.tap("Acheter")
    phone.sees("Ysolde achète Sabre de givre")
    expect(sabre).to_contain_text("Épuisé")
    expect(to_do).to_have_text("3")

    price = mj.page.get_by_label("Sabre de givre : prix")
    price.fill("1,20 €")
    price.press("Enter")
    expect(sabre).to_contain_text("120")
    mj.tap("Sabre de givre")
    mj.page.get_by_label("Cachée aux joueurs").check()
    expect(sabre).to_have_count(0)
    mj.page.get_by_label("Cachée aux joueurs").uncheck()
    expect(sabre).to_have_count(1)
    mj.tap("Fermer", exact=True)

    with phone.go(journal).budget(4):
        phone.tap("Boutique ouverte")
        phone.settled().tap("Vendre")
        phone.sees("Vieille pique")
        phone.settled().tap("Vieille pique")
        phone.sees("La moitié de")
        phone.tap("Vendre")
    phone.sees("Ysolde vend Vieille pique")
    phone.tap("Heaume cabossé")
    phone.sees("30 fois")
    phone.tap("Demander l’accord du MJ")
    mj.tap("Accepter")
    expect(phone.page.locator("#goods")).not_to_contain_text("Heaume")
    ysolde.refresh_from_db()
    assert ysolde.gold == 500 - 150 + 20 + 600

    mj.tap("À faire")
    mj.tap("à reprendre")
    mj.sees("Coche-les")
    mj.settled().tap("Sabre de givre")
    expect(mj.page.locator("#errands")).not_to_contain_text("Sabre de givre")
    mj.tap("Tout reprendre")
    mj.sees("Chacun a ses cartes en main")
    assert Shop.objects.get().is_open
    assert audit.differences() == []


def test_the_box_supplies_a_starting_deck(screens, cast):
    ysolde = make_character(cast, cast.owner, home_plane="Theros")
    for n in range(12):
        knight = make_card(
            f"Chevalier errant {n}", f"{n % 4}{'WR'[n % 2]}", "Créature : chevalier", plane="Theros"
        )
        in_box(cast, knight, 4, "Classeur rouge")
    for n in range(6):
        make_card(f"Frappe du guet {'abcdef'[n]}", "1W", "Éphémère")
    mj = screens.laptop(cast.mj).go(reverse("shops:box"))
    intake.paste(mj, "\n".join(f"2 Frappe du guet {letter}" for letter in "abcdef"))
    mj.fill("Rangement", "Boîte à chaussures")
    mj.tap("Ranger dans la boîte")
    mj.sees("60 vraies cartes")

    mj.go(reverse("shops:starter", args=[ysolde.pk]))
    mj.sees("Deck légal")
    mj.fill("Plaine : quantité", "40")
    mj.sees("Deck illégal")
    mj.tap("Autre tirage")
    mj.sees("Deck légal")
    mj.fill("Ajouter d’autres cartes", "30 Forêt")
    mj.page.keyboard.press("Enter")
    expect(mj.page.locator("#summary .stat b").first).to_have_text("90")
    mj.tap("Vider")
    expect(mj.page.locator("#summary .stat b").first).to_have_text("60")
    mj.tap("Remettre ce deck")
    mj.tap("Confirmer")
    mj.sees("reçoit son deck de départ")
    assert ysolde.copies.count() == 60

    mj.go(reverse("shops:box")).sees("chez Ysolde")
    assert audit.differences() == []


def test_terms_changed_while_a_proposal_is_drawn_give_the_last_one(screens, cast):
    shop = make_shop(cast, kind="armoury")
    for name in ("Rondache d’osier", "Masse du guet", "Épieu noueux"):
        make_card(name, "1", ARMS)
    mj = screens.laptop(cast.mj).go(reverse("shops:garnish", args=[shop.pk]))
    drawn = mj.page.locator("#proposal li")
    expect(drawn).to_have_count(3)
    held = []
    mj.page.route("**/proposition/**", lambda route: held.append(route), times=1)
    with mj.page.expect_request("**/proposition/**"):
        mj.fill("Cartes différentes", "2")
    expect(mj.page.locator("#proposal")).to_have_css("outline-style", "dashed")
    mj.fill("Cartes différentes", "1")
    mj.page.locator("#terms").dispatch_event("submit")
    held[0].continue_()
    expect(drawn).to_have_count(1)
    expect(mj.page.locator("#proposal")).to_have_css("outline-style", "none")


def test_a_late_answer_does_not_set_the_mjs_count_back(screens, cast):
    ysolde = make_character(cast, cast.owner)
    make_deck(cast, ysolde)
    ysolde.copies.update(in_hands_of=ysolde, reviewed=True)
    line = stock(cast, make_shop(cast), make_card("Sabre de givre", "1W", ARMS, price=150))
    mj = screens.laptop(cast.mj, host="127.0.0.1").go(reverse("shops:list", args=[cast.campaign.pk]))
    to_do, late = mj.page.locator("#todo-count"), []
    expect(to_do).to_be_empty()

    def hold(route):
        late.append((route, route.fetch()))
        mj.page.evaluate("window.held = true")

    mj.page.route(lambda url: "mj=True" in url, hold, times=1)
    gifts.gold(cast.mj.actor, recipients=[ysolde], amount=5)
    mj.page.wait_for_function("() => window.held")
    buying.buy(cast.owner.actor, stock=line, character=ysolde)
    expect(to_do).to_have_text("2")
    with mj.page.expect_response(lambda response: "autres=" in response.url):
        late[0][0].fulfill(response=late[0][1])
    expect(to_do).to_have_text("2")


def test_a_drawn_quantity_is_checked_against_the_box_as_it_is_typed(screens, cast):
    in_box(cast, make_card("Masse du guet", "2", ARMS, price=40), 2)
    shop = make_shop(cast, kind="armoury")
    mj = screens.laptop(cast.mj).go(reverse("shops:garnish", args=[shop.pk]))
    quantity, lack = mj.page.get_by_label("Masse du guet\u00a0: quantité"), mj.page.locator(".drawn-lack")
    quantity.fill("5")
    expect(lack).to_contain_text("3")
    expect(mj.page.locator("#drawn-total")).to_contain_text("200")
    asked = []
    mj.page.on("request", lambda request: asked.append(request.url))
    quantity.fill("abc")
    expect(lack).to_contain_text("nombre entier")
    mj.page.wait_for_timeout(600)
    assert len(asked) <= 2
    quantity.fill("1")
    expect(lack).to_be_hidden()
    expect(mj.page.locator("#drawn-total")).to_contain_text("40")
