"""Copies the pictures that the docs show out of a whole gallery."""

import shutil
from pathlib import Path

from PIL import Image

from tests.support.hosts import ROOT

FOLDER = ROOT / "docs" / "screenshots"
FILM = "game.webp"
WIDEST = 1280
PICTURES = {
    "phone": "phone-buy.phone",
    "table": "table-round.tablet",
    "projector": "projector-map-with-notices.projector",
    "console": "console-tables.laptop",
    "debrief": "debrief-1.projector",
    "replay": "replay-table.laptop",
    "newopoly": "table-newopoly.tablet",
}


def copy_to_docs(gallery: Path) -> None:
    shutil.copy(gallery / FILM, FOLDER)
    for name, source in PICTURES.items():
        picture = Image.open(gallery / f"{source}.en.png")
        picture.thumbnail((WIDEST, WIDEST))
        picture.quantize(dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)
