"""Lays the pictures of a gallery out to be looked through."""

import html
from itertools import groupby
from pathlib import Path

from PIL import Image

_HEIGHT, _WIDTH, _GAP = 640, 2200, 12


def write_index(folder: Path) -> Path:
    """A page of all of them, and in `sheets/` one picture of each state at all its sizes."""
    (folder / "sheets").mkdir(exist_ok=True)
    parts = ["<!doctype html><meta charset=utf-8><title>Gallery</title><body style='font-family:sans-serif'>"]
    for name, group in groupby(sorted(folder.glob("*.png")), lambda file: file.name.partition(".")[0]):
        files = list(group)
        parts.append(f"<h2>{html.escape(name)}</h2>")
        parts += [
            f'<a href="{each.name}"><img src="{each.name}" alt="{each.stem}" height=320></a>'
            for each in files
        ]
        sheet = folder / "sheets" / f"{name}.jpg"
        if not sheet.exists() or sheet.stat().st_mtime < max(file.stat().st_mtime for file in files):
            side_by_side(files).save(sheet, quality=85)
    index = folder / "index.html"
    index.write_text("\n".join(parts), encoding="utf-8")
    return index


def side_by_side(files: list[Path]) -> Image.Image:
    placed, left, top = [], 0, 0
    for file in files:
        picture = Image.open(file)
        picture.thumbnail((_WIDTH // 2 - _GAP, _HEIGHT))
        if left + picture.width > _WIDTH:
            left, top = 0, top + _HEIGHT + _GAP
        placed.append((picture, (left, top)))
        left += picture.width + _GAP
    sheet = Image.new("RGB", (max(x + each.width for each, (x, _) in placed), top + _HEIGHT), "grey")
    for picture, corner in placed:
        sheet.paste(picture, corner)
    return sheet
