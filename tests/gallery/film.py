"""Films the projector and one phone through a short game, for the top of the README."""

import base64
import time
from bisect import bisect_right
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.devices import Devices
from tests.browser.screens import Phone, press
from tests.gallery.studio import SIZES, TABLES, Studio

FRAMES_A_SECOND = 10
HEIGHT, GAP = 450, 10
GROUND = "#12233f"


class Camera:
    """Keeps each frame that the browser paints, with its time."""

    def __init__(self, page):
        self._times, self._frames = [], []
        self._session = page.context.new_cdp_session(page)
        self._session.on("Page.screencastFrame", self._keep)
        self._session.send("Page.startScreencast", {"format": "png", "maxHeight": 2 * HEIGHT})

    def _keep(self, frame):
        self._times.append(frame["metadata"]["timestamp"])
        self._frames.append(frame["data"])
        self._session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def stop(self):
        self._session.send("Page.stopScreencast")

    def at(self, moment):
        frame = Image.open(
            BytesIO(base64.b64decode(self._frames[max(bisect_right(self._times, moment) - 1, 0)]))
        )
        return frame.resize((frame.width * HEIGHT // frame.height, HEIGHT), Image.Resampling.LANCZOS)


def make_film(studio: Studio, path: Path) -> None:
    devices = Devices(studio.browser)  # the studio's own ask for no motion
    with studio.hosted("pace=free", "dice=screen", "start_cash=1500") as game:
        ids = game.seat(**TABLES)
        game.start_as_listed()
        projector = devices.open(game.look().viewer.projector_url, SIZES["laptop"])
        ada = Phone(devices.open(game.seat_url(ids["Ada"]), SIZES["phone"]), "Ada")
        projector.mouse.click(1, 1)  # or it asks for a touch, for its sound
        ada.now.wait_for()
        ada.page.wait_for_timeout(1500)
        cameras, start = [Camera(projector), Camera(ada.page)], time.time()
        _play(game, ada)
        moments = [start + n / FRAMES_A_SECOND for n in range(int((time.time() - start) * FRAMES_A_SECOND))]
        for camera in cameras:
            camera.stop()
        devices.switch_off()
    first, *others = (_side_by_side(*(camera.at(moment) for camera in cameras)) for moment in moments)
    first.save(
        path,
        save_all=True,
        append_images=others,
        duration=1000 // FRAMES_A_SECOND,
        loop=0,
        quality=60,
        minimize_size=True,
    )


def _play(game, ada):
    def watch(seconds):
        ada.page.wait_for_timeout(seconds * 1000)

    game.travel("de", "uk")
    watch(0.6)
    game.throw("us", 2, 3)
    watch(1.8)
    press(ada.now, "Buy for")
    game.travel("it", "nl")
    watch(2.4)
    press(ada.now, "France")
    watch(0.5)
    press(ada.now, "Gare de Lyon")
    watch(3.4)
    game.send(country="fr", revalue={"percent": -40, "seconds": 3})
    watch(5.5)


def _side_by_side(left, right):
    frame = Image.new("RGB", (left.width + GAP + right.width, HEIGHT), GROUND)
    frame.paste(left, (0, 0))
    frame.paste(right, (left.width + GAP, 0))
    return frame
