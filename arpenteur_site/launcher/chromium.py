"""Finding a browser for the journeys and the benchmark."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Playwright

MISSING = "THE BROWSER JOURNEYS DID NOT RUN: install Chromium or Chrome, or set ARPENTEUR_CHROMIUM."
USUAL = [
    "chromium-headless-shell",  # The same engine without a window, for a third of the processor time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]


def find(playwright: "Playwright") -> str:
    """The chosen browser, an installed one, or else Playwright's own, fetched if need be."""
    if path := os.environ.get("ARPENTEUR_CHROMIUM") or next(filter(None, map(shutil.which, USUAL)), None):
        return path
    path = playwright.chromium.executable_path
    if not Path(path).exists():
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(
                [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], timeout=600
            )
    return path
