from django.urls import reverse


def test_a_player_takes_a_ready_character_and_tries_its_deck(cast, screens):
    phone = screens.phone(cast.owner).go(reverse("characters:mine", args=[cast.campaign.pk]))
    with phone.budget(1):
        phone.tap("Jouer Vesh")
        phone.sees("Chauves-souris apprivoisées")
    phone.go(reverse("characters:deck", args=[cast.campaign.characters.get().decks.get().pk]))
    phone.tap("Lire le deck")
    phone.sees("dont 24")
    for following in (2, 3):
        phone.settled().tap("Une autre")
        phone.page.wait_for_selector(f"#draw-{following}", state="attached")
    assert phone.page.locator(".decklist-hand li").count() == 6
