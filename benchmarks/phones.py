"""What only a real browser shows: a tap reaching another phone, and the weight of the sheet."""

from collections import Counter
from statistics import median
from typing import Any

from django.conf import settings
from django.urls import reverse
from playwright.sync_api import Browser, Page, sync_playwright

from arpenteur_site.launcher import chromium
from benchmarks.data import Sitting
from benchmarks.figure import Figure, p95, ratio
from benchmarks.wire import HOST, Server

TAPS = 60
SLOW_TAPS = 20
SLOW_TAP_TARGET_MS, SLOW_TAB_TARGET_MS = 100, 600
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
# The tapping phone shows its own guess at once: the baseline is when the server's value reaches it.
_ANSWERED = f"""() => {{
    window.changed = new Promise((resolve) => {{
        document.addEventListener("live:morphed", () => resolve({_NOW}), {{ once: true }});
    }});
}}"""
_TAP = f"""(delta) => {{
    const at = {_NOW};
    document.querySelector(`#vitals [value='${{delta}}']`).click();
    return at;
}}"""
_PAINTED = """() => new Promise((resolve) => new PerformanceObserver((list) => {
    const [paint] = list.getEntriesByName("first-contentful-paint");
    if (paint) resolve(performance.timeOrigin + paint.startTime);
}).observe({ type: "paint", buffered: true }))"""
_SENT = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.transferSize && entry.initiatorType !== "fetch")
    .filter((entry) => !entry.name.includes("/direct/"))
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
        own.evaluate(_ANSWERED)
        other.evaluate(_NEXT_CHANGE, "#main")
        tapped = own.evaluate(_TAP, 1 if number % 2 else -1)
        here.append((own.evaluate("changed") - tapped) / 1000)
        there.append((other.evaluate("changed") - tapped) / 1000)
        own.wait_for_timeout(200)
    return ratio("other_phone_p95_over_own", p95(there), p95(here), RATIO_TARGET)


def _slowed(page: Page) -> list[Figure]:
    """On a phone four times slower, 150 ms away from the server."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    session.send("Network.enable")
    far = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", far)
    taps, tabs = [], []
    for number in range(SLOW_TAPS):
        page.evaluate(_NEXT_CHANGE, "#vitals [data-life]")
        tapped = page.evaluate(_TAP, 1 if number % 2 else -1)
        taps.append(
            page.evaluate(f"changed.then(() => new Promise(requestAnimationFrame)).then(() => {_NOW})")
            - tapped
        )
        page.wait_for_timeout(600)
    links = page.get_by_role("navigation", name="Campagne").locator("a:not([data-panel])")
    count = links.count()
    for number in range(1, SLOW_TAPS + count + 1):
        with page.expect_navigation():
            tapped = links.nth(number % count).evaluate(f"(link) => (link.click(), {_NOW})")
        page.wait_for_selector("body[data-connection=live]")
        tabs.append(page.evaluate(_PAINTED) - tapped)
    tabs = tabs[count:]  # The first round fetches each tab's own files.
    return [
        Figure("slow_phone_tap_p95_ms", round(p95(taps)), SLOW_TAP_TARGET_MS),
        Figure(
            "slow_phone_tab_p95_ms", round(p95(tabs)), SLOW_TAB_TARGET_MS, f"médiane {median(tabs):.0f} ms"
        ),
    ]


def figures(server: Server, sitting: Sitting) -> list[Figure]:
    sheet = reverse("characters:sheet", args=[sitting.characters[0].pk])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.find(playwright), args=["--no-proxy-server"]
        )
        own = _phone(browser, server, sitting.players[0], sheet)
        weights = _weights(own)
        other = _phone(browser, server, sitting.players[1], reverse("play:table", args=[sitting.campaign.pk]))
        taps = _taps(own, other)
        other.close()
        return [taps, *weights, *_slowed(own)]
