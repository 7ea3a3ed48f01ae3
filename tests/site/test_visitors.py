"""Who counts as one visitor, with and without a proxy."""

import itertools
import time
from ipaddress import ip_network

import pytest
from ifaddr import IP, Adapter

from wordle_site import environment


@pytest.fixture
def is_same_visitor(client, words, settings, monkeypatch):
    """Whether a request is refused, once another has used up its own visitor's share."""
    settings.THROTTLE = True
    settings.TRUSTED_NETWORKS = [ip_network("127.0.0.1"), ip_network("10.0.0.0/8")]
    work = itertools.count(step=100)
    monkeypatch.setattr(time, "thread_time", lambda: next(work))

    def ask(peer, forwarded=None):
        headers = {"x-forwarded-for": forwarded} if forwarded else {}
        return client.get("/api/validate/crane", REMOTE_ADDR=peer, headers=headers)

    def check(first, second):
        assert ask(*first).status_code == 200
        return ask(*second).status_code == 429

    return check


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (["203.0.113.1"], ["203.0.113.2"], False),
        (["2001:db8::1"], ["2001:db8::ffff"], True),  # one household has a whole /64
        (["2001:db8::1"], ["2001:db8:1::1"], False),
        (["203.0.113.1", "198.51.100.1"], ["203.0.113.1", "198.51.100.2"], True),  # forged
        (["127.0.0.1", "203.0.113.1"], ["127.0.0.1", "203.0.113.2"], False),
        (["127.0.0.1", "198.51.100.1, 10.0.0.1"], ["127.0.0.1", "198.51.100.2, 10.0.0.1"], True),
        (["127.0.0.1", "::ffff:203.0.113.1"], ["127.0.0.1", "::ffff:203.0.113.2"], False),
        (["127.0.0.1", "::ffff:203.0.113.1"], ["203.0.113.1"], True),
        (["127.0.0.1", "203.0.113.1:4711"], ["127.0.0.1", "203.0.113.1:4712"], True),
        (["127.0.0.1", "[2001:db8::1]:443"], ["127.0.0.1", "[2001:db8:1::1]:443"], False),
        (["::ffff:127.0.0.1", "203.0.113.1"], ["::ffff:127.0.0.1", "203.0.113.2"], False),
        (["", "203.0.113.1"], ["", "203.0.113.2"], False),  # by a Unix socket
        (["127.0.0.1", "unknown"], ["127.0.0.1", "_hidden"], True),
    ],
    ids=str,
)
def test_a_visitor_is_told_apart_and_cannot_pose_as_another(is_same_visitor, first, second, same):
    assert is_same_visitor(first, second) == same


@pytest.mark.parametrize("header", ["x-forwarded-for", "x-real-ip", "forwarded"])
def test_an_untrusted_proxy_is_logged_once_and_named_on_the_desk(owner, caplog, header):
    advice = "set WORDLE_TRUSTED_PROXY=172.18.0.1"

    for _ in range(2):
        desk = owner.get("/admin/", REMOTE_ADDR="172.18.0.1", headers={header: "203.0.113.1"})
        assert advice in desk.text

    assert caplog.text.count(advice) == 1 and "TRUSTED_PROXY" not in owner.get("/admin/").text


def test_a_trusted_proxy_that_names_no_visitor_is_reported(owner, caplog, settings):
    settings.TRUSTED_NETWORKS = [ip_network("127.0.0.1")]
    settings.SITE_URL = "http://words.example.org"
    owner.get("/healthz")
    assert not caplog.text

    assert "have it send X-Forwarded-For" in owner.get("/admin/").text
    assert "have it send X-Forwarded-For" in caplog.text


@pytest.mark.parametrize(
    ("peer", "headers", "https", "advice"),
    [
        ("127.0.0.1", {"x-forwarded-for": "203.0.113.2, 10.0.0.5"}, False, "through two proxies"),
        ("127.0.0.1", {"x-real-ip": "203.0.113.2"}, False, "have it send X-Forwarded-For"),
        ("172.18.0.1", {}, True, "set WORDLE_TRUSTED_PROXY=172.18.0.1"),
    ],
)
def test_no_proxy_hides_its_visitors_silently(
    client, caplog, settings, peer, headers, https, advice
):
    settings.TRUSTED_NETWORKS = [ip_network("127.0.0.1"), ip_network("10.0.0.5")]
    settings.HTTPS = https

    client.get("/about", REMOTE_ADDR=peer, headers=headers)

    assert advice in caplog.text


def test_under_compose_this_machine_means_the_containers_own_network(monkeypatch):
    adapter = Adapter("eth0", "eth0", [IP("172.18.0.2", 16, "eth0")])
    monkeypatch.setattr(environment.ifaddr, "get_adapters", lambda: [adapter])

    def trusts_the_gateway(proxy, compose):
        monkeypatch.setenv("WORDLE_TRUSTED_PROXY", proxy)
        monkeypatch.setenv("WORDLE_IN_COMPOSE", compose)
        return ip_network("172.18.0.0/16") in environment.trusted_proxies()

    assert trusts_the_gateway("127.0.0.1", "on")
    assert not trusts_the_gateway("127.0.0.1", "")
    assert not trusts_the_gateway("", "on") and not trusts_the_gateway("10.0.0.5", "on")
