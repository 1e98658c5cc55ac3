"""Keys, certificates and addresses that are wrong are named before anything listens."""

import os
from datetime import UTC, datetime, timedelta

import pytest
from cryptography.hazmat.primitives import serialization

from imonopoly.bad_input import BadInput
from imonopoly.server.network.listen_options import ListenOptions
from imonopoly.server.parts.coordinator_access import CoordinatorAccess
from imonopoly.server.parts.credentials import (
    Certificates,
    gateways_key,
    read_cluster_key,
    read_coordinators_key,
)
from imonopoly.server.parts.new_credentials import certificates, write_credentials
from imonopoly.server.parts.node import checked_name
from imonopoly.server.parts.shards import Shard


def minted(begins_in_days=-1, ends_in_days=1, **more):
    now = datetime.now(UTC)
    return certificates(now + timedelta(begins_in_days), now + timedelta(ends_in_days), **more)


def with_passphrase(key):
    return serialization.load_pem_private_key(key, None).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(b"open sesame"),
    )


def test_a_new_set_fits_together_and_replaces_none(tmp_path):
    write_credentials(folder := tmp_path / "set", days=1)
    assert Certificates(folder).tls.certificate == (folder / "tls.crt").read_bytes()
    cluster_key = read_cluster_key(None, folder / "cluster-key")
    assert read_cluster_key(None, folder / "gateway-key") == gateways_key(cluster_key) != cluster_key
    assert os.name != "posix" or folder.stat().st_mode & 0o077 == 0
    with pytest.raises(BadInput, match="need an empty folder"):
        write_credentials(folder, days=1)
    assert read_cluster_key(None, folder / "cluster-key") == cluster_key


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (lambda files: {"ca.crt": None}, "ca.crt: No such file"),
        (lambda files: {"tls.key": None}, "tls.key: No such file"),
        (lambda files: {"ca.crt": b""}, "ca.crt: this is not a certificate"),
        (lambda files: {"tls.crt": files["tls.key"]}, "tls.crt: this is not a certificate"),
        (lambda files: {"tls.crt": files["tls.crt"][:200]}, "tls.crt: this is not a certificate"),
        (lambda files: {"tls.key": files["tls.crt"]}, "tls.key: this is not a private key"),
        (lambda files: {"tls.key": files["tls.key"][:90]}, "tls.key: this key cannot be used"),
        (lambda files: {"tls.key": minted()["tls.key"]}, "tls.key: this is not the key of .*tls.crt"),
        (lambda files: {"tls.key": with_passphrase(files["tls.key"])}, "tls.key: this key has a passphrase"),
        (lambda files: {"ca.crt": minted()["ca.crt"]}, "tls.crt: this certificate was not signed by"),
        (lambda files: minted(-2, -1), "tls.crt: this certificate has expired"),
        (lambda files: minted(1, 2), "tls.crt: this certificate is not valid yet"),
        (lambda files: minted(name="game.example.org"), "does not bear the name parts.imonopoly.internal"),
    ],
)
def test_a_fault_in_the_certificates_is_named(tmp_path, changes, said):
    files = minted()
    for name, content in (files | changes(files)).items():
        if content is not None:
            (tmp_path / name).write_bytes(content)
    with pytest.raises(BadInput, match=said):
        Certificates(tmp_path)


def test_a_key_file_may_come_from_any_editor(tmp_path):
    (tmp_path / "key").write_bytes(b"\xef\xbb\xbfsixteen-or-more-letters\r\n")
    assert read_cluster_key(None, tmp_path / "key") == "sixteen-or-more-letters"


def listen_options(public_url="https://game.example.org", https=(None, None), proxies=""):
    return ListenOptions.checked("127.0.0.1", 0, None, public_url, https, proxies)


@pytest.mark.parametrize(
    ("attempt", "said"),
    [
        (lambda path: read_cluster_key("secret", None), "at least 16"),
        (lambda path: read_cluster_key("two lines of\nenough letters", None), "one line"),
        (lambda path: read_cluster_key(None, path / "key"), "key: No such file"),
        (lambda path: read_cluster_key("x" * 20, path), "not both"),
        (lambda path: read_coordinators_key(gateways_key("x" * 20), None), "that is the gateways' key"),
        (lambda path: Shard.checked([], "3/3"), "counted from 0"),
        (lambda path: Shard.checked(["us"], "0/3"), "not both"),
        (lambda path: Shard.checked(["../us"], None), "not the code of a country"),
        (lambda path: checked_name("", "0.0.0.0"), "say by --known-as"),
        (lambda path: checked_name("node-1:7500", "0.0.0.0"), "with no port"),
        (lambda path: CoordinatorAccess("coordinator", None, None), "takes HOST:PORT"),
        (lambda path: CoordinatorAccess("a..b:7400", None, None), "takes HOST:PORT"),
        (lambda path: listen_options(https=(path, None)), "both --https-cert and --https-key"),
        (lambda path: listen_options("http://game.example.org", (path, path)), "needs --public-url"),
        (lambda path: listen_options(https=(path / "web.crt", path)), "web.crt: No such file"),
        (lambda path: listen_options(proxies="*"), "takes addresses or networks"),
    ],
)
def test_a_wrong_option_is_named(tmp_path, attempt, said):
    with pytest.raises(BadInput, match=said):
        attempt(tmp_path)


@pytest.mark.parametrize("nodes", [1, 2, 3, 7])
def test_the_shards_keep_each_country_once(nodes):
    playing = ["us", "uk", "de", "fr", "us-2"]
    kept = [
        country for index in range(nodes) for country in Shard.checked([], f"{index}/{nodes}").among(playing)
    ]
    assert sorted(kept) == sorted(playing)


def test_a_node_may_be_known_by_an_ipv6_address():
    assert checked_name("fd00::7", "::") == "[fd00::7]"
