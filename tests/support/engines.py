"""WebKit and Firefox as Debian builds them, driven by Selenium: Playwright only drives builds of its own."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.programs import program

PATIENCE = 30
_REDRAWN = (exceptions.StaleElementReferenceException, exceptions.JavascriptException)
_COVERED = (exceptions.ElementClickInterceptedException, exceptions.ElementNotInteractableException)
# The shortest visible match for a text, within the topmost dialog if one is open.
_FIND = """
const [selector, wanted] = arguments;
const plain = (text) => text.replace(/\\s+/g, " ").trim();
const name = (one) => plain(one.getAttribute("aria-label") || (one.labels?.[0] ?? one).textContent);
const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
const found = [...scope.querySelectorAll(selector)]
    .filter((one) => name(one).includes(plain(wanted)) && !one.disabled && one.checkVisibility())
    .sort((one, other) => name(one).length - name(other).length)[0];
return found;
"""
# A banner that arrives may move the target from under the pointer.
_AIM = """
sessionStorage.tap = "missed";
arguments[0].addEventListener("click", () => (sessionStorage.tap = "hit"), {once: true});
arguments[0].scrollIntoView({block: "center"});
"""
_SETTLED = "body:is([data-stream=''], [data-connection=live]):not([data-sending])"
_WATCH = """
window.watch ??= (event) => (sessionStorage.fault = event.message ?? event.reason ?? event.blockedURI);
for (const name of ["error", "unhandledrejection", "securitypolicyviolation"]) addEventListener(name, watch);
const {scrollWidth, clientWidth} = document.documentElement;
return [sessionStorage.fault ?? "", scrollWidth - clientWidth];
"""


class Window:
    """One person's browser. Each step waits, then fails on a script error or a page that scrolls sideways."""

    def __init__(self, base, driver, photograph):
        self.base, self.driver, self.photograph = base, driver, photograph
        driver.command_executor.client_config.timeout = 2 * PATIENCE

    def until(self, check, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, (*_REDRAWN, *_COVERED))
        return wait.until(lambda _: check(), f"never: {what}")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def settled(self):
        ready = "return document.readyState === 'complete' && !!document.querySelector(arguments[0])"
        self.until(lambda: self.run(ready, _SETTLED), "settled")
        assert self.until(lambda: self.run(_WATCH), "watched") == ["", 0]
        return self

    def go(self, path):
        self.driver.get(self.base + path)
        return self.settled()

    def find(self, selector, text=""):
        return self.until(lambda: self.run(_FIND, selector, text), f"{selector} {text}")

    def tap(self, text, selector="button, a, summary, [type=checkbox], [type=radio]"):
        def landed():
            target = self.find(selector, text)
            self.run(_AIM, target)
            target.click()
            return self.until(lambda: self.run("return sessionStorage.tap"), "answered") == "hit"

        self.find(selector, text)
        self.settled().until(landed, f"tapped {text}")
        return self

    def fill(self, label, text, selector="input, textarea"):
        self.find(selector, label)
        field = self.settled().find(selector, label)
        self.run("arguments[0].focus(); arguments[0].select()", field)
        field.send_keys(text)
        self.run("document.activeElement.blur()")  # An open list of suggestions would take the next tap.
        return self

    def sees(self, text, selector="body *"):
        self.find(selector, text)
        self.settled().keep_screenshot()
        return self

    def keep_screenshot(self):
        if folder := os.environ.get("SCREENSHOTS"):
            name = f"{self.driver.name}-{len(list(Path(folder).iterdir())):03}.png"
            self.photograph(Path(folder) / name)


def _firefox(stack, width):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # With no name resolved, nothing leaves the machine.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("fission.autostart", False)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    options.enable_bidi = True  # Its window cannot be as narrow as a phone, but its viewport can.
    driver = stack.enter_context(webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))))
    driver.browsing_context.set_viewport(driver.current_window_handle, {"width": width, "height": 740})
    return driver, driver.save_screenshot


def _webkit(stack, width):
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    xvfb = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(xvfb.terminate)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    )
    options.add_argument("--automation")
    environment = {**os.environ, "DISPLAY": f":{xvfb.stdout.readline().strip()}"}
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card to emulate it with.
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    driver = stack.enter_context(webdriver.WebKitGTK(options, service))
    driver.set_window_size(width, 800)  # Its toolbar keeps it above 440 px.
    # The driver's own screenshot can hang while a dialog is open.
    area = (0, 0, driver.get_window_size()["width"], 800)
    return driver, lambda path: ImageGrab.grab(area, xdisplay=environment["DISPLAY"]).save(path)


ENGINES = {"webkit": _webkit, "firefox": _firefox}


@contextmanager
def window(engine, base, width):
    with ExitStack() as stack:
        opened = Window(base, *ENGINES[engine](stack, width))
        stack.callback(opened.keep_screenshot)
        yield opened
