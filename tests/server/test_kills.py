"""Nothing acknowledged is lost to `kill -9`."""

import pytest

from tests.kills import kill_again_and_again

pytestmark = pytest.mark.unforked  # what comes back must not hash as the killed process did


@pytest.mark.parametrize("victims", [["host", "host"], ["coordinator", "de", "gateway"]], ids=" ".join)
def test_what_was_acknowledged_is_stored_once_and_the_players_come_back(tmp_path, victims):
    assert kill_again_and_again(tmp_path, victims, seed=1) > 6 * len(victims)
