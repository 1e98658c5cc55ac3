"""Keys that are replaced, assistants' links, and what may travel over plain HTTP."""

import urllib.error

import pytest

from protos import gateway_pb2 as public
from protos.commands_pb2 import Command
from protos.game_pb2 import Sentence
from tests.support.games import TWO_TABLES, stored, why
from tests.support.gateway_api import answer_on, api_of, key_in, kinds, offered, socket_to
from tests.support.hosts import Host, fetch, imonopoly

FROM_THE_WIFI = {"X-Forwarded-For": "192.0.2.7", "X-Forwarded-Proto": "http"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Host(stored(tmp_path_factory.mktemp("keys") / "game", TWO_TABLES)) as host:
        yield host


def opens(api, key):
    stream = api.watch(key)
    refusal = why(next(stream))
    stream.cancel()
    return not refusal


@pytest.mark.parametrize(
    ("replaced", "screen", "country"),
    [("projector", "projector", ""), ("us", "table", "us"), ("every", "table", "")],
)
def test_a_replaced_key_shuts_its_screen_out_and_no_other(api, replaced, screen, country):
    before = api.screen_keys()
    watching = api.watch(before[replaced])
    next(watching)
    api.order(country=country, replace_key={"screen": screen})
    assert why(list(watching)[-1]) == "wrong_key"
    assert {screen for screen, key in before.items() if not opens(api, key)} == {replaced}
    assert all(opens(api, key) for key in api.screen_keys().values())


def test_the_facilitators_key_stays_replaced_after_a_restart(tmp_path):
    folder = stored(tmp_path / "game", TWO_TABLES)
    with Host(folder) as host, api_of(host) as api:
        old = api.facilitator
        new = api.submit(old, Command(replace_key={"screen": "facilitator"})).facilitator_key
        assert (opens(api, old), opens(api, new)) == (False, True)
        assert key_in(host.wait_for("Console: ")) == new
    with Host(folder) as host, api_of(host) as api:
        assert (opens(api, old), host.facilitator_key) == (False, new)
    links = imonopoly("links", folder, "--public-url", "https://game.example.org")
    assert key_in(links.stdout.splitlines()[-1]) == new


def test_an_assistant_runs_their_own_table_until_the_link_is_revoked(api):
    api.order(add_assistant={"countries": ["de"]})
    ((id, url),) = api.picture(api.facilitator).viewer.assistant_urls.items()
    key = key_in(url)
    picture = api.picture(key)
    assert {command.country for command in offered(picture, "set_cash")} == {"de"}
    assert not kinds(picture) & {"erase", "ring_bell", "add_time", "remove", "pause", "add_assistant"}

    def correct(country, player):
        return api.give(key, country=country, player=player, set_cash={"amount": 7})

    assert (correct("de", "p3"), correct("us", "p1")) == ("", "not_allowed")
    seat = api.issue_key("p3", key).player_key
    assert api.give(seat, player="p3", resign={}) == "not_allowed"
    assert opens(api, seat)
    api.order(dismiss_assistant={"assistant": id})
    assert not opens(api, seat)
    assert correct("de", "p3") == "wrong_key"


def test_the_facilitators_key_opens_nothing_over_a_network_that_others_can_read(host, api):
    def watched_from_the_wifi(key):
        with socket_to(host, additional_headers=FROM_THE_WIFI) as socket:
            socket.send(public.RequestFrame(watch={"key": key}).SerializeToString())
            return why(answer_on(socket).watch)

    assert watched_from_the_wifi(api.facilitator) == "not_private"
    assert watched_from_the_wifi(api.screen_keys()["us"]) == ""
    headers = FROM_THE_WIFI | {"Authorization": f"Bearer {api.facilitator}"}
    with pytest.raises(urllib.error.HTTPError) as refused:
        fetch(f"{host.url}/desk/ArchiveService/ExportGame", data=b"", headers=headers)
    assert Sentence.FromString(refused.value.read()).key == "refusal.not_private"

    fetch(f"{host.url}/private")
    fetch(f"{host.url}/private", headers=FROM_THE_WIFI | {"X-Forwarded-Proto": "https"})
    with pytest.raises(urllib.error.HTTPError, match="403"):
        fetch(f"{host.url}/private", headers=FROM_THE_WIFI)
