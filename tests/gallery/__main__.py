"""Draws the gallery into build/gallery, and from a whole one the docs' pictures. Build the app first."""

import argparse
import shutil
import sys

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.gallery.contact_sheet import write_index
from tests.gallery.docs_pictures import FILM, copy_to_docs
from tests.gallery.film import make_film
from tests.gallery.scenes import all_scenes
from tests.gallery.studio import Studio
from tests.support.hosts import ROOT

FOLDER = ROOT / "build" / "gallery"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.gallery", description=__doc__)
    parser.add_argument("--only", default="", metavar="WORD", help="only the scenes with this in their names")
    parser.add_argument("--axe", action="store_true", help="also check each state's accessibility")
    wishes = parser.parse_args()
    everything = all_scenes() | {"film": lambda studio: make_film(studio, FOLDER / FILM)}
    scenes = {name: scene for name, scene in everything.items() if wishes.only in name}
    if not scenes:
        parser.error(f"there is no such scene among {', '.join(everything)}")
    if not (program := chromium.find()):
        sys.exit(f"This {chromium.HOW_TO_GET_ONE}.")
    if not wishes.only:
        shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        arguments = [*chromium.ARGUMENTS, "--disable-lcd-text"]
        browser = playwright.chromium.launch(executable_path=program, args=arguments)
        studio = Studio(browser, FOLDER, with_axe=wishes.axe)
        try:
            for name, scene in scenes.items():
                print(name, flush=True)
                scene(studio)
        finally:
            print(*studio.faults, f"{len(studio.pictures)} pictures: {write_index(FOLDER)}", sep="\n")
    if not wishes.only:
        copy_to_docs(FOLDER)
    sys.exit(bool(studio.faults))


main()
