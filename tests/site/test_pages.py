import json
import re
from base64 import b64encode
from hashlib import sha256

import pytest
from django.test import Client

from game.banks import snapshots
from game.models import Day
from tests.site.helpers import word


@pytest.mark.parametrize("path", ["/", "/ru/solver", "/archive", "/ru/radar", "/admin/login/"])
def test_pages_allow_no_inline_code_but_their_own(client, path):
    response = client.get(path)

    inline = re.findall(r"<(?:script|style)>(.*?)</(?:script|style)>", response.text, re.S)
    hashes = [f"'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'" for code in inline]
    policy = response["Content-Security-Policy"]
    assert policy.split(";")[0].split() == ["default-src", "'self'", *hashes]
    assert not re.search(r"\sstyle=|\son\w+=", response.text)
    assert bool(response.cookies) == path.startswith("/admin")


def test_error_pages_look_like_the_site(monkeypatch):
    client = Client(raise_request_exception=False)
    monkeypatch.setattr(snapshots, "current", lambda language: 1 / 0)

    for status, response in {
        404: client.get("/ru/nothing"),
        500: client.get("/healthz"),
        400: client.get("/", headers={"Host": "other.invalid"}),
    }.items():
        assert response.status_code == status and 'class="name"' in response.text
        assert "ZeroDivisionError" not in response.text


def test_health_gives_counts_and_no_word(client, words):
    assert client.get("/healthz").json() == {
        "status": "ok",
        "database": "ok",
        "disk": "ok",
        "clock": "ok",
        "backup": "none yet",
        "rankings": "ok",
        "languages": {
            "en": {"words": 12, "targets": 4, "ranking": "queued"},
            "ru": {"words": 7, "targets": 3, "ranking": "queued"},
        },
    }


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("/?date=2026-06-01", "Fivefold · English: the daily game"),
        ("/?challenge=abc", "Fivefold · English: a challenge"),
    ],
)
def test_a_links_preview_names_its_bank_and_its_kind_of_game(client, words, path, title):
    assert f'<meta property="og:title" content="{title}">' in client.get(path).text


def test_the_archive_page_tells_no_coming_days_word(client, words, set_clock):
    for day, text in (9, "crane"), (10, "wedge"), (11, "style"):
        Day.objects.create(language="en", date=f"2026-06-{day:02}", word=word(text))

    page = client.get("/archive").text

    days = re.search(r'id="past-days" type="application/json">(.*?)<', page)[1]
    assert json.loads(days) == {"2026-06-09": word("crane").pk}
