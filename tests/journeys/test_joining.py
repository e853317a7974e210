from urllib.parse import urlsplit

from django.urls import reverse
from playwright.sync_api import expect

from campaigns.models import Campaign
from tables.accounts.setup import setup_path

PASSWORD = "sept lieues de brume"


def arrives(screen):
    screen.page.wait_for_selector(".tabbar")
    return screen.settled()


def test_from_a_new_installation_to_a_recovered_seat(screens):
    mj = screens.laptop().go("/")
    mj.sees("attend son premier MJ")
    mj.go(setup_path())
    mj.fill("Ton nom", "Maud")
    mj.fill("Identifiant", "maud")
    mj.fill("Mot de passe", PASSWORD)
    mj.fill("Confirmation", PASSWORD)
    mj.tap("Créer mon compte")
    mj.fill("Nom de la campagne", "Les Marches grises")
    mj.tap("Créer la campagne")
    link = urlsplit(mj.page.locator("#share-url").input_value()).path
    campaign_id = Campaign.objects.get().pk

    phone = screens.phone().go(link)
    with phone.budget(2):
        phone.fill("Ton prénom", "Léa")
        phone.tap("Rejoindre la table")
    arrives(phone).go(reverse("campaigns:journal", args=[campaign_id])).sees("Léa rejoint la table.")
    expect(mj.page.locator("#seated")).to_contain_text("Léa")

    # The laptop's address has changed, and cookies with it.
    again = screens.phone(host="ailleurs.test", color_scheme="dark").go(link)
    again.fill("Ton prénom", "lea")
    again.tap("Rejoindre la table")
    again.sees("Il y a déjà Léa")
    again.tap("Léa")
    mj.sees(f"code {again.page.locator('.code').inner_text()}")
    with mj.budget(1):
        mj.tap("Accepter")
    arrives(again)
    phone.sees("Ta place a été reprise")

    mj.tap("Voir comme Léa")
    mj.sees("Tu vois la campagne comme Léa")
    mj.tap("Revenir à ma vue de MJ")
    mj.tap(mj.page.locator(".topnav").get_by_role("link", name="Campagne"))
    mj.tap("Retirer Léa")
    mj.tap("Confirmer")
    again.sees("On a retiré ta place")
    mj.tap("Faire revenir Léa")
    expect(mj.page.locator("#seated")).to_contain_text("Léa")
    again.go(link)
    arrives(again)


def test_the_mj_sets_up_then_deletes_a_campaign(screens, cast):
    mj = screens.laptop(cast.mj).go(reverse("campaigns:house_rules", args=[cast.campaign.pk]))
    mj.fill("PO de départ", "8 €")
    mj.tap("Enregistrer")
    mj.sees("500 → 800")
    mj.tap("Annuler", exact=True)
    expect(mj.page.get_by_label("PO de départ")).to_have_value("500")

    mj.tap(mj.page.locator(".tabs").get_by_role("link", name="Réglages"))
    player = screens.phone(cast.owner).go(reverse("notebook", args=[cast.campaign.pk]))
    mj.settled().fill("Nom de la campagne", "Les Marches bleues")
    mj.tap("Renommer")
    for screen in (mj, player):
        expect(screen.page.locator(".brand")).to_have_text("Les Marches bleues")
    player.page.close()
    mj.fill("Accroche", "La brume monte.")
    mj.fill("Nouveau plan", "Brumaille")
    mj.tap("Ajouter")
    expect(mj.page.locator("#planes")).to_contain_text("Brumaille")
    visitor = screens.phone().go(reverse("campaigns:join", args=[cast.campaign.table.invitation.token]))
    visitor.sees("La brume monte.")

    mj.tap(mj.page.get_by_text("Supprimer la campagne"))
    mj.fill("Pour confirmer", "Les Marches bleues")
    mj.tap("Supprimer définitivement")
    mj.sees("Ta première campagne")
