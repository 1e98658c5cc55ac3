"""A user's own script may have any ordinary name."""

from tests.support.hosts import Host, python

SCRIPT = """
import sys
from imonopoly import join

with join(sys.argv[1], "Ada") as seat:
    print(seat.player)
"""


def test_a_script_named_client_takes_a_seat(tmp_path):
    """Python looks for modules beside the script first, so it would hide a package of ours with its name."""
    (script := tmp_path / "client.py").write_text(SCRIPT, encoding="utf-8")
    with Host(tmp_path / "game", "--preset", "plain") as host:
        done = python(script, host.join_url, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "p1\n", "")
