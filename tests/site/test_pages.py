import gettext
import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from hashlib import sha256

import polib
import pytest
from django.test import Client

from game import snapshots
from tests.programs import need
from tests.sites import ROOT

LOCALE = ROOT / "wordle_site/locale/ru/LC_MESSAGES"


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


@pytest.mark.parametrize("domain", ["django", "djangojs"])
def test_every_message_is_translated_and_compiled(domain):
    messages = polib.pofile(LOCALE / f"{domain}.po")
    with (LOCALE / f"{domain}.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    assert messages.percent_translated() == 100
    for entry in messages:
        if entry.msgid_plural:
            forms = [compiled.ngettext(entry.msgid, entry.msgid_plural, n) for n in (21, 3, 11)]
            assert forms == list(entry.msgstr_plural.values())
        else:
            forms = [
                compiled.pgettext(entry.msgctxt, entry.msgid)
                if entry.msgctxt
                else compiled.gettext(entry.msgid)
            ]
            assert forms == [entry.msgstr]
        for form in forms:
            assert set(re.findall(r"{\w+}", form)) == set(re.findall(r"{\w+}", entry.msgid))


@pytest.mark.parametrize(("domain", "extensions"), [("django", "html,json,py"), ("djangojs", "js")])
def test_the_catalogue_holds_every_message_in_the_source(tmp_path, domain, extensions):
    need("xgettext")
    for folder in "game", "solver", "radar", "curation", "templates", "wordle_site":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("locale"))
    (tmp_path / "locale").mkdir()

    command = [
        sys.executable,
        "-m",
        "django",
        "makemessages",
        "-l",
        "ru",
        "-d",
        domain,
        "-e",
        extensions,
    ]
    subprocess.run(command, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, check=True)

    def ids(folder):
        return {(entry.msgctxt, entry.msgid) for entry in polib.pofile(folder / f"{domain}.po")}

    assert ids(tmp_path / "locale/ru/LC_MESSAGES") == ids(LOCALE)
