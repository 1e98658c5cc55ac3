import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from imonopoly.storage.locations import location_of
from ledger.garbage_collection import collect_seldom
from tests.quick import is_slow
from tests.support import forks
from tests.support.postgres import Postgres, programs

# These folders run after the others, whose tests often wait and so leave room for CI's static checks.
# Those with short files come last, so that the workers finish together.
TURNS = {"browser": 1, "reports": 2, "rules": 2, "setup": 2}

# The same examples on every run, however slow the machine, so that a failure means a change in the code.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
collect_seldom()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the rule scripts and the other fast tests")


@pytest.fixture(scope="session", autouse=True)
def user_data_folder(tmp_path_factory):
    """No test may list or add to the games of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("user-data")))
        yield


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path.name == "browser") or None


def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: TURNS.get(item.path.parent.name, 0))
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]


def pytest_collection_finish():
    gc.freeze()  # or every full collection would look through all the tests and their imports again


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    forks.wanted = item.get_closest_marker("unforked") is None


@pytest.fixture(scope="session")
def postgres_server():
    if os.name != "posix" or not programs():
        pytest.skip("it needs PostgreSQL's server, as in: sudo apt install postgresql")
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres(postgres_server):
    """One server for the whole run. A test may stop it, and the next finds it running."""
    postgres_server.start()
    return postgres_server


@pytest.fixture(params=["folder", "database"])
def location(request, tmp_path):
    """Where a new game can be made, in each kind of store."""
    if request.param == "folder":
        return tmp_path / "game"
    return location_of(request.getfixturevalue("postgres").new_url())


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _without_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _without_skip_in_ci((yield))


def _without_skip_in_ci(report):
    """CI installs all that the tests need, so a skip there is a test that has quietly stopped running."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {reason}"
    return report
