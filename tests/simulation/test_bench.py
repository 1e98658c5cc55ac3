"""`imonopoly bench`. Its figures are not judged here, only that they are of play that really took place."""

import json

import pytest

import imonopoly as product
from imonopoly.simulation.bench.counts import percentile_ms
from tests.support.exports import table
from tests.support.games import TWO_TABLES, stored
from tests.support.hosts import imonopoly


def test_the_moves_that_it_counts_are_on_disk_also_across_a_kill(tmp_path):
    game, options = (
        tmp_path / "game",
        "--tables 2 --seats 3 --rate 20 --seconds 1 --warmup 0 --age 15 --sync-ms 20",
    )
    run = imonopoly("bench", *options.split(), "--shared-screens", "--folder", game, "--json")
    assert (run.returncode, run.stderr) == (0, "")
    figures = json.loads(run.stdout)
    assert (figures["tables"], figures["players"]) == (2, 6)
    assert figures["moves"] + figures["moves_missed"] == 20
    assert 20 < figures["p50_ms"] <= figures["p99_ms"]
    assert figures["server_rss_mb"] > 20
    assert figures["screens_per_move"] >= 3

    assert product.verify(game).ok
    product.export(game, out=tmp_path / "out")
    assert len(table(tmp_path / "out", "moves")) == 2 * 15 + figures["moves"]


@pytest.mark.parametrize(
    ("options", "said"),
    [("--tables 64 --seats 16", "make 1024"), ("--rate nan", "--rate takes"), ("--seconds 0", "--seconds")],
)
def test_a_load_that_cannot_be_is_named(options, said):
    run = imonopoly("bench", *options.split())
    assert run.returncode == 2
    assert said in run.stderr


def test_it_does_not_play_in_a_real_game(tmp_path):
    stored(tmp_path / "game", TWO_TABLES)
    run = imonopoly("bench", "--folder", tmp_path / "game")
    assert run.returncode == 2
    assert "bench did not make" in run.stderr


def test_a_percentile_is_one_of_the_times_measured():
    seconds = [number / 1000 for number in range(200, 0, -1)]
    assert [percentile_ms(seconds, share) for share in (0.5, 0.99)] == [100, 198]
    assert percentile_ms([], 0.5) is None
