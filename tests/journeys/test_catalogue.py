import io

from django.urls import reverse
from PIL import Image
from playwright.sync_api import expect

from tests.support.scryfall import bulk, entry, french

PICTURES = "https://cards.scryfall.io/normal/"


def upload(screen, data):
    file = {"name": "cartes.jsonl.gz", "mimeType": "application/gzip", "buffer": data}
    screen.page.get_by_label("Fichier de Scryfall").set_input_files(file)
    screen.tap("Importer le fichier")


def test_importing_finding_and_typing_in_cards(screens, cast):
    cast.mj.user.is_admin = True
    cast.mj.user.save()
    file = bulk(
        [
            french(image_uris={"normal": PICTURES + "there"}),
            entry(),
            entry("Dune Wyrm", number="2", colors=["G"], image_uris={"normal": PICTURES + "missing"}),
        ]
    )
    mj = screens.laptop(cast.mj).go(reverse("cards:catalogue"))
    upload(mj, file)
    mj.sees("2 nouvelles")

    phone, picture = screens.phone(cast.owner), io.BytesIO()
    Image.new("RGB", (49, 68), "teal").save(picture, "PNG")
    phone.page.route(PICTURES + "there", lambda route: route.fulfill(body=picture.getvalue()))
    phone.page.route(PICTURES + "missing", lambda route: route.abort())
    phone.go(reverse("cards:browse"))
    phone.fill("Nom, en français", "dune")
    tiles = phone.page.locator(".card-tile")
    expect(tiles).to_have_count(2)
    expect(tiles.filter(has_text="Éclaireur des").locator("img")).to_have_css("opacity", "1")
    expect(tiles.filter(has_text="Wyrm").locator("img")).to_have_css("opacity", "0")
    phone.tap(phone.page.get_by_text("Filtres"))
    phone.page.get_by_label("Rouge").first.check()
    expect(tiles).to_have_count(1)
    phone.tap(tiles)
    phone.sees("Cote : 29 PO")

    mj.tap("Cartes saisies")
    mj.page.get_by_label("Nom", exact=True).fill("Sceau des marches")
    mj.fill("Coût", "2 verts")
    mj.tap("Ajouter la carte")
    mj.sees("Écris le coût")
    mj.fill("Coût", "2G")
    mj.tap("Ajouter la carte")
    mj.tap("Sceau des marches")
    mj.sees("Carte saisie")
    mj.tap("Modifier")
    mj.page.locator("#edit-type_line").fill("Enchantement")
    mj.tap("Enregistrer")
    expect(mj.page.locator(".card-row")).to_contain_text("Enchantement")
