"""One browser with storage of its own, used by the labels that a person sees."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.devices import SMALL_FIELDS
from tests.browser.shared_screens import MISFITS

TIMEOUT_SECONDS = 60

_NOTE_ERRORS = """window.errors ??= [];
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", event => errors.push(event.violatedDirective));
addEventListener("click", click => (window.tapIgnored = click.defaultPrevented));"""
_FINISH_ANIMATIONS = """for (const animation of document.getAnimations())
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
setTimeout(arguments[0], 300);"""
_WHILE_IT_CHANGES = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


def start_driver(engine: str, env: dict[str, str], proxy_port: int) -> webdriver.Remote:
    # Selenium is given each driver's path, and so has no cause to fetch one or to report its use.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", no_proxy="localhost,127.0.0.1")
    quiet = {"env": env, "log_output": subprocess.DEVNULL}
    if engine == "webkit":
        webkit = webdriver.WebKitGTKOptions()
        # Its browser takes no notice of the capability `proxy`.
        webkit.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        webkit.add_argument("--automation")
        webkit.add_argument(f"--proxy=socks5://127.0.0.1:{proxy_port}")
        webkit.add_argument("--ignore-host=127.0.0.1")  # the console's, which Firefox leaves alone too
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), **quiet)
        return webdriver.WebKitGTK(webkit, service)
    firefox = webdriver.FirefoxOptions()
    firefox.binary_location = shutil.which("firefox-esr")
    socks = {"proxyType": "manual", "socksProxy": f"127.0.0.1:{proxy_port}", "socksVersion": 5}
    firefox.set_capability("proxy", socks)
    firefox.set_preference("network.proxy.failover_direct", False)
    firefox.set_preference("network.proxy.allow_bypass", False)
    firefox.set_preference("network.proxy.socks5_remote_dns", True)
    return webdriver.Firefox(firefox, webdriver.FirefoxService(shutil.which("geckodriver"), **quiet))


class Window:
    def __init__(self, driver: webdriver.Remote, pictures: Path | None) -> None:
        self.driver = driver
        self._pictures = pictures

    def open(self, url: str, width: int, height: int) -> None:
        self.driver.set_window_rect(0, 0, width, height)
        self.driver.get(url)
        self.note_errors()

    def note_errors(self) -> None:
        self.driver.execute_script(_NOTE_ERRORS)

    def until(self, holds: Callable[[], object], what: str):
        wait = WebDriverWait(self.driver, TIMEOUT_SECONDS, 0.2, _WHILE_IT_CHANGES)
        try:
            return wait.until(lambda _: holds())
        except exceptions.TimeoutException:
            self.photograph("failure")
            raise AssertionError(f"waited in vain for {what}, on this page:\n{self.text()}") from None

    def text(self) -> str:
        return self.driver.execute_script("return document.body.innerText")

    def shows(self, text: str) -> None:
        """In any letter case, since the styles put headings in capitals."""
        self.until(lambda: text.casefold() in self.text().casefold(), repr(text))

    def find(self, selector: str) -> WebElement:
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def press(self, label: str) -> None:
        """A button ignores taps for a moment after it has moved, and a person then taps again."""
        named = f'[contains(., "{label}") or @aria-label="{label}"]'
        path = f'(//button | //summary){named}[not(@disabled or @aria-disabled="true")]'

        def is_taken() -> bool:
            self.click(self.driver.find_element(By.XPATH, path))
            return not self.driver.execute_script("return window.tapIgnored")

        self.until(is_taken, f"the button {label!r}")

    def click(self, element: WebElement) -> None:
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()

    def type(self, label: str, text: str) -> None:
        path = f'//*[@id=//label[contains(., "{label}")]/@for]'
        self.until(lambda: self.driver.find_element(By.XPATH, path), f"the field {label!r}").send_keys(text)

    def check(self, name: str, whole: str = "") -> None:
        """The page has had no error, fits its window and makes no phone zoom."""

        def faults() -> list[str]:
            return self.driver.execute_script(
                f"return [...errors, ...({SMALL_FIELDS})(), ...({MISFITS})(arguments[0])]", whole
            )

        try:
            self.until(lambda: not faults(), f"{name} to be in order")
        except AssertionError as failure:
            raise AssertionError(f"{name}: {faults()}") from failure
        self.photograph(name)

    def photograph(self, name: str) -> None:
        if self._pictures:
            self._pictures.mkdir(parents=True, exist_ok=True)
            self.driver.execute_async_script(_FINISH_ANIMATIONS)
            self.driver.save_screenshot(self._pictures / f"{name}.png")
