"""What only a real browser shows: a tap reaching another phone, and the weight of the sheet."""

from collections import Counter
from typing import Any

from django.conf import settings
from django.urls import reverse
from playwright.sync_api import Browser, Page, sync_playwright

from arpenteur_site.launcher import chromium
from benchmarks.data import Sitting
from benchmarks.figure import Figure, p95, ratio
from benchmarks.wire import HOST, Server

TAPS = 60
RATIO_TARGET = 2
WEIGHT_TARGET_KB = 60
_NOW = "performance.timeOrigin + performance.now()"
_NEXT_CHANGE = f"""(selector) => {{
    const before = document.querySelector(selector).textContent;
    window.changed = new Promise((resolve) => {{
        const observer = new MutationObserver(() => {{
            if (document.querySelector(selector).textContent === before) return;
            observer.disconnect();
            resolve({_NOW});
        }});
        observer.observe(document.body, {{ subtree: true, childList: true, characterData: true }});
    }});
}}"""
_TAP = f"""(delta) => {{
    const at = {_NOW};
    document.querySelector(`#vitals [value='${{delta}}']`).click();
    return at;
}}"""
_SENT = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.transferSize && entry.initiatorType !== "fetch")
    .filter((entry) => !entry.name.endsWith("/direct/"))
    .map((entry) => [entry.name, entry.initiatorType, entry.encodedBodySize])"""


def _phone(browser: Browser, server: Server, session: str, path: str) -> Page:
    base = f"http://{HOST}:{server.port}"
    context = browser.new_context(viewport={"width": 360, "height": 740})
    context.add_cookies([{"name": settings.SESSION_COOKIE_NAME, "value": session, "url": base}])
    page = context.new_page()
    _visit(page, base + path)
    return page


def _visit(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_selector("body[data-connection=live]")
    page.evaluate("document.fonts.ready")


def _weights(page: Page) -> list[Figure]:
    first: Counter[str] = Counter()
    for url, kind, size in page.evaluate(_SENT):
        suffix = url.split("#")[0].rpartition(".")[2]
        first[suffix if "/static/" in url else "images" if kind == "img" else "html"] += size
    url = page.url
    page.goto("about:blank")
    _visit(page, url)
    again: list[Any] = page.evaluate(_SENT)
    code = ("html", "css", "js")
    detail = ", ".join(f"{kind} {size / 1000:.1f}" for kind, size in first.items() if kind != "woff2")
    return [
        Figure(
            "sheet_html_css_js_kb",
            round(sum(first[kind] for kind in code) / 1000, 1),
            WEIGHT_TARGET_KB,
            detail,
        ),
        Figure("sheet_fonts_kb", round(first["woff2"] / 1000, 1), WEIGHT_TARGET_KB),
        Figure("sheet_second_visit_files", len(again), 1, f"{sum(size for *_, size in again) / 1000:.1f} ko"),
    ]


def _taps(own: Page, other: Page) -> Figure:
    here, there = [], []
    for number in range(TAPS):
        own.evaluate(_NEXT_CHANGE, "#vitals [data-life]")
        other.evaluate(_NEXT_CHANGE, "#main")
        tapped = own.evaluate(_TAP, 1 if number % 2 else -1)
        here.append((own.evaluate("changed") - tapped) / 1000)
        there.append((other.evaluate("changed") - tapped) / 1000)
        own.wait_for_timeout(200)
    return ratio("other_phone_p95_over_own", p95(there), p95(here), RATIO_TARGET)


def figures(server: Server, sitting: Sitting) -> list[Figure]:
    sheet = reverse("characters:sheet", args=[sitting.characters[0].pk])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.find(playwright), args=["--no-proxy-server"]
        )
        own = _phone(browser, server, sitting.players[0], sheet)
        weights = _weights(own)
        other = _phone(browser, server, sitting.players[1], reverse("play:table", args=[sitting.campaign.pk]))
        return [_taps(own, other), *weights]
