"""Finds a browser that is already installed, so that the tests download nothing."""

import os
import shutil
from pathlib import Path

# Phones reach the host by plain HTTP under a name that is not localhost, where browsers withhold APIs.
ROOM_HOST = "room.test"

_FEATURES_OFF = [
    # Chromium draws parts of its own window as web pages, which for each device cost more than ours.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"),
    *("InitialWebUI", "WebUIReloadButton"),
    # Only one such list counts, so this repeats what matters here of Playwright's own.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "LensOverlay", "MediaRouter", "OptimizationHints"),
    *("NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
]

ARGUMENTS = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {ROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

HOW_TO_GET_ONE = (
    "needs Chromium or Chrome: install one (on Debian, `apt install chromium`), "
    "or set IMONOPOLY_CHROMIUM to its program"
)

# The first is the same engine without the window, and takes a sixth less time.
_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
_MACOS = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
_WINDOWS = [
    str(Path(os.environ[folder], program))
    for program in ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
    for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    if folder in os.environ
]


def find() -> str | None:
    chosen = os.environ.get("IMONOPOLY_CHROMIUM")
    candidates = [chosen] if chosen else [*_NAMES, *_MACOS, *_WINDOWS]
    return next(filter(None, map(shutil.which, candidates)), None)
