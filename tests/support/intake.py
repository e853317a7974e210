"""Giving cards to a form that holds `{% card_intake %}`, by POST or in a browser."""

import json

from playwright.sync_api import expect

from cards.picks import Pick


def posted(*picks):
    """The field's value, from Picks, Printings, (Printing, quantity) pairs and names to type in."""
    return json.dumps([_row(pick) for pick in picks])


def _row(pick):
    if isinstance(pick, str):
        return {"typed": {"name": pick}}
    if not isinstance(pick, Pick):
        pick = Pick(*pick) if isinstance(pick, tuple) else Pick(pick)
    return {
        "printing": str(pick.printing.pk),
        "quantity": pick.quantity,
        "section": pick.section,
        "extra": pick.extra,
    }


def widget(screen, id=""):
    """The widget with this id, or else the last one in sight, once its script has arrived."""
    return screen.page.locator(f"#{id}:defined" if id else "card-intake:defined").locator("visible=true").last


def add(screen, *texts, id=""):
    """Type each text, such as "4 choc", and press Enter."""
    intake = widget(screen, id)
    for text in texts:
        intake.locator("[data-part=query]").fill(text)
        intake.locator("[data-part=query]").press("Enter")
    expect(intake).not_to_have_attribute("aria-busy", "true")


def paste(screen, text, id="", keep_unknown=False):
    intake = widget(screen, id)
    screen.tap(intake.get_by_role("button", name="Coller une liste"))
    intake.get_by_label("Ta liste").fill(text)
    screen.tap(intake.get_by_role("button", name="Lire la liste"))
    expect(intake).not_to_have_attribute("aria-busy", "true")
    if keep_unknown:
        screen.tap(intake.get_by_role("button", name="Garder toutes les inconnues"))
