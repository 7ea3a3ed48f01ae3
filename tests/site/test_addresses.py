"""A site that is reached by another address than the one it was set up for."""

import pytest
from django.test import Client


def test_health_answers_for_any_host_and_without_https(client, words, settings):
    settings.SECURE_SSL_REDIRECT = True

    for host in "172.18.0.2:8000", "not a host":
        assert client.get("/healthz", headers={"Host": host}).json()["status"] == "ok"
    assert client.get("/", headers={"Host": "172.18.0.2:8000"}).status_code == 400


@pytest.mark.parametrize(
    ("headers", "named"),
    [
        ({"Origin": "https://words.example.org"}, "from https://words.example.org, and the site"),
        ({"Referer": "https://words.example.org/admin/login/"}, "set WORDLE_SITE_URL to it"),
        ({"Origin": "null"}, "Referrer-Policy to same-origin"),
        ({}, "Referrer-Policy to same-origin"),
        ({"Origin": "https://testserver"}, "cookies are off"),
    ],
)
def test_a_refused_login_names_the_setting_to_change(words, headers, named):
    page = Client(enforce_csrf_checks=True).post("/admin/login/", secure=True, headers=headers)

    assert page.status_code == 403 and named in page.text
