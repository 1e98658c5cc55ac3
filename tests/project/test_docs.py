"""The examples in the docs are run."""

import os
import re
import subprocess
import sys

import pytest

from imonopoly.setup.config import read_config
from protos.commands_pb2 import Command, Start
from tests.support.gateway_api import api_of
from tests.support.hosts import ROOT, TIMEOUT, Host

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_THE_CHECKOUT = {**os.environ, "PYTHONPATH": str(ROOT), "no_grpc_proxy": "127.0.0.1"}


def example(page, language):
    return re.search(
        rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )[1]


def test_the_python_example_runs(tmp_path):
    subprocess.run(
        [sys.executable, "-c", example("commands.md", "python")],
        cwd=tmp_path,
        env=WITH_THE_CHECKOUT,
        check=True,
    )
    assert (tmp_path / "tables/standings.csv").exists()


def test_the_config_example_is_read(tmp_path):
    (tmp_path / "game.toml").write_text(example("settings.md", "toml"), encoding="utf-8")
    assert read_config(tmp_path / "game.toml").arrangement("").game.settings.minutes == 30


def test_the_example_program_plays_a_game_to_its_end(tmp_path):
    options = ("--preset", "plain", "--bots", 2, "--bot-delay", 0, "--set", "rounds=5")
    with Host(tmp_path, *options) as host, api_of(host) as api:
        command = [sys.executable, "-c", example("gateway.md", "python"), host.grpc_address, host.room_code]
        with subprocess.Popen(command, env=WITH_THE_CHECKOUT) as program:
            try:
                api.picture(api.code, lambda picture: len(picture.world.players) == 3)
                api.submit(api.facilitator, Command(start=Start()))
                assert program.wait(TIMEOUT) == 0
            finally:
                program.kill()
        assert host.wait_for("Winner: ")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
