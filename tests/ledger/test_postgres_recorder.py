"""The private methods of `eventsourcing` that the recorder overrides. A new release may change them."""

from contextlib import closing

import psycopg
import pytest
from eventsourcing.postgres import PostgresProcessRecorder

from imonopoly.storage.locations import location_of
from ledger.log import Commit, StoreFailed
from ledger.postgres.connecting import connect
from ledger.postgres.tables import Recorder
from protos.ledger_pb2 import Paper, Paused
from tests.support.games import create_game

REACTION = Commit("us", 1, [Paused()], 0, 0, 1, cause_ledger="coordinator", cause_position=7)


@pytest.fixture
def url(postgres):
    return location_of(postgres.new_url())


@pytest.fixture
def log(url):
    with closing(create_game(url, "game", b"seed").create_log("us")) as log:
        yield log


def test_the_library_still_has_every_method_that_is_overridden():
    overridden = [
        name for name in vars(Recorder) if name.startswith("_") and callable(getattr(Recorder, name))
    ]
    assert [name for name in overridden if not hasattr(PostgresProcessRecorder, name)] == []


def test_events_personal_data_and_tracking_are_stored_together_or_not_at_all(url, log):
    def held():
        return len(list(log.commits())), list(log.personal_data()), log.followed("coordinator")

    with connect(url) as other:
        other.execute(f'ALTER TABLE "{url.schema}".stored_events ADD CONSTRAINT never CHECK (false)')
        with pytest.raises(StoreFailed):
            log.append(REACTION, {"p1": Paper(name="Ada")})
        assert held() == (0, [], 0)
        other.execute(f'ALTER TABLE "{url.schema}".stored_events DROP CONSTRAINT never')
    log.append(REACTION, {"p1": Paper(name="Ada")})
    assert held() == (1, ["p1"], 7)


def test_a_commit_neither_waits_for_another_ledgers_nor_notifies_anybody(url, log):
    with connect(url) as listener, connect(url) as other:
        listener.execute("LISTEN stored_events")
        other.execute("SET idle_in_transaction_session_timeout = '10s'")  # so that a wait ends, and fails
        with other.transaction():
            other.execute(f'LOCK TABLE "{url.schema}".stored_events IN ROW EXCLUSIVE MODE')
            log.append(REACTION)
        assert other.info.status is psycopg.pq.ConnStatus.OK
        assert list(listener.notifies(timeout=0.1)) == []
