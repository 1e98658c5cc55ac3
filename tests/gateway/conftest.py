import pytest

from tests.support.gateway_api import api_of


@pytest.fixture
def api(host):
    with api_of(host) as api:
        yield api
