"""The examples in the docs are run, and what the docs point to exists."""

import os
import re
import sys
from pathlib import Path

from imonopoly.setup.config import read_config
from tests.support.gateway_api import api_of
from tests.support.hosts import ROOT, TIMEOUT, WITH_THE_CHECKOUT, Host, Program, python

FOLDERS = [".ci", "deploy", "docs", "tests", "tools"]
FOLDERS += ["board_node", "client", "coordinator", "imonopoly", "ledger", "protos"]
# The reader makes or installs these.
NOT_IN_A_CHECKOUT = r"breaks\.py|/LANGUAGE/|/node_modules/|^deploy/.*(credentials|\.env)$"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def example(page, language, after=""):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text[text.index(after) :], re.DOTALL)[1]


def test_the_python_example_runs(tmp_path):
    python("-c", example("develop/api.md", "python"), cwd=tmp_path, check=True)
    assert (tmp_path / "tables/standings.csv").exists()


def test_the_config_example_is_read(tmp_path):
    (tmp_path / "game.toml").write_text(example("teach/hosting.md", "toml"), encoding="utf-8")
    assert read_config(tmp_path / "game.toml").arrangement("").game.settings.minutes == 30


def test_the_example_program_plays_a_game_to_its_end(tmp_path):
    options = ("--preset", "plain", "--bots", 2, "--bot-delay", 0, "--set", "rounds=5")
    with Host(tmp_path, *options) as host, api_of(host) as api:
        source = example("develop/api.md", "python", "## The gateway")
        command = [sys.executable, "-c", source]
        with Program(host.grpc_address, host.room_code, program=command, env=WITH_THE_CHECKOUT) as program:
            api.picture(api.code, lambda picture: len(picture.world.players) == 3)
            api.order(start={})
            assert program.process.wait(TIMEOUT) == 0, program.lines
        assert host.wait_for("Winner: ")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def dead_references(page):
    text = page.read_text(encoding="utf-8")
    for path, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', text):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{path}#{anchor}"
    for path in re.findall(rf"(?<![\w/.])(?:{'|'.join(FOLDERS)})/[\w./*-]*[\w*]", text):
        if not re.search(NOT_IN_A_CHECKOUT, path) and not any(ROOT.glob(path)):
            yield path


def files_in(folder):
    for parent, folders, files in os.walk(folder):
        folders[:] = set(folders) - {"node_modules", "__pycache__"}
        yield from (Path(parent, file) for file in files)


def test_every_link_anchor_and_path_in_the_docs_and_every_page_that_the_code_cites_exists():
    dead = [(page, reference) for page in PAGES for reference in dead_references(page)]
    code = (file for folder in FOLDERS for file in files_in(ROOT / folder))
    for file in (ROOT / "NOTICE", ROOT / "run.py", *code):
        cited = re.findall(rb"docs/[\w/-]+\.md", file.read_bytes())
        dead += [(file, page) for page in cited if not (ROOT / page.decode()).exists()]
    assert dead == []
