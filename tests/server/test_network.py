"""The Wi-Fi check. The interfaces are made up, and every socket is on loopback."""

import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

from imonopoly import BadInput
from imonopoly.server.network.public_address import PublicAddress
from tests.support.gateway_api import api_of
from tests.support.lobbies import ask, fetch, host_in


def pretend(patch, **addresses):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in {"lo": "127.0.0.1", **addresses}.items()
    }
    patch(psutil, "net_if_addrs", lambda: entries)
    patch(psutil, "net_if_stats", lambda: dict.fromkeys(entries, SimpleNamespace(isup=True)))


def laptop_with(**addresses):
    """For `host_in`: the host believes that it listens on these."""
    return (
        "from imonopoly.server.network.public_address import PublicAddress\n"
        "from tests.server.test_network import pretend\n"
        f"pretend(setattr, **{addresses!r}); made = PublicAddress.__init__\n"
        "PublicAddress.__init__ = lambda self, bind, *rest: made(self, '0.0.0.0', *rest)"
    )


def test_the_address_follows_the_wifi_but_keeps_a_choice_and_waits_out_a_drop(monkeypatch):
    def address_with(**addresses):
        pretend(monkeypatch.setattr, **addresses)
        address.refresh()
        return address.url.removeprefix("http://").removesuffix(":80"), address.check().reachable

    pretend(monkeypatch.setattr)
    address = PublicAddress("0.0.0.0", 80, None)
    assert address_with() == ("127.0.0.1", False)
    assert address_with(docker0="10.0.0.1", eth0="169.254.0.9", wlan0="192.0.2.5") == ("192.0.2.5", True)
    assert [found.doubt for found in address.check().interfaces] == ["", "unconfigured", "virtual"]
    assert address_with(docker0="10.0.0.1") == ("192.0.2.5", False)
    assert address_with(eth0="192.0.2.1", wlan0="192.0.2.5") == ("192.0.2.5", True)
    address.choose("192.0.2.1")
    assert address_with(wlan0="192.0.2.5") == ("192.0.2.5", True)
    assert address_with(eth0="192.0.2.1", wlan0="192.0.2.5") == ("192.0.2.1", True)
    with pytest.raises(BadInput, match="does not offer the game at"):
        address.choose("192.0.2.99")


def test_a_chosen_address_reaches_every_screen_and_a_changed_one_is_said_next_week(tmp_path):
    game = tmp_path / "game"
    with host_in(tmp_path, game, before=laptop_with(eth0="192.0.2.1", wlan0="192.0.2.5")) as host:
        with api_of(host) as api:
            screen = api.watch(api.code)
            assert "//192.0.2.1:" in next(screen).picture.viewer.join_url
            code = fetch(host, f"/qr/{api.code}.svg")
            ask(host, "ChooseAddress", address="192.0.2.5")
            assert any("//192.0.2.5:" in response.picture.viewer.join_url for response in screen)
            assert fetch(host, f"/qr/{api.code}.svg") != code
        ask(host, "AcceptMove")

        fetch(host, f"/join/{host.room_code}")
        assert ask(host, "CheckNetwork").devices == 0
        if sys.platform != "darwin":  # which has one loopback address only
            fetch(host, f"/join/{host.room_code}", source="127.0.0.2")
            assert ask(host, "CheckNetwork").devices == 1

    same, other = laptop_with(eth0="192.0.2.1", wlan0="192.0.2.5"), laptop_with(wlan0="192.0.2.77")
    with host_in(tmp_path, game, before=same, port=host.port) as again:
        assert (again.url, ask(again, "CheckNetwork").moved_from) == (f"http://192.0.2.5:{host.port}", "")
    with host_in(tmp_path, game, before=other, port=host.port) as moved:
        assert ask(moved, "CheckNetwork").moved_from == again.url
        ask(moved, "AcceptMove")
        assert ask(moved, "CheckNetwork").moved_from == ""
