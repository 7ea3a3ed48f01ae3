"""A small bank in each language, and a curator."""

import io
import shlex
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

import pytest
from django.contrib.auth.models import Group, User
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone, translation

from curation.admin import access
from curation.words.shipped import radar_spellings
from game import randomness
from game.banks import snapshots
from game.models import Word
from game.play import counting
from radar.models import RadarWord
from tests.languages import FIRST_BANKS
from tests.site.helpers import word
from wordle_site.serving import preparation, static_files

WORDS = {
    "en": {
        "target": {
            "crane": "tall bird",
            "wedge": "doorstop",
            "style": "fashion",
            "cynic": "doubter",
        },
        "guess": dict.fromkeys(["dodge", "hello", "slate", "crate", "crave", "cecum", "hedge"], ""),
        "hidden": {"crape": ""},
        "rejected": {"xylol": ""},
    },
    "ru": {
        "target": {"актёр": "артист", "чайка": "морская птица", "школа": "место учёбы"},
        "guess": dict.fromkeys(["банан", "слово", "майка"], ""),
        "hidden": {"шайка": ""},
    },
}


@pytest.fixture(scope="session", autouse=True)
def collected():
    static_files.collect()


@pytest.fixture(autouse=True)
def fresh(db, monkeypatch, settings):
    monkeypatch.setattr(snapshots, "_catalogue", None)  # which a test may have kept fresh
    monkeypatch.setattr(snapshots, "_snapshots", {})
    seeded = Random(1)
    monkeypatch.setattr(randomness, "source", lambda: seeded)
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.THROTTLE = False
    settings.WHITENOISE_AUTOREFRESH = True  # or each new client would list all the static files
    monkeypatch.setattr(counting, "_batches", {})
    monkeypatch.setattr(counting, "_tried", {})
    translation.activate("en")


@pytest.fixture
def words():
    Word.objects.bulk_create(
        Word(language=language, spelling=spelling, status=status, hint=hint)
        for language, statuses in WORDS.items()
        for status, hints in statuses.items()
        for spelling, hint in hints.items()
    )


@pytest.fixture
def radar_words():
    RadarWord.objects.bulk_create(
        RadarWord(language=code, spelling=spelling)
        for code, language in FIRST_BANKS.items()
        for spelling in radar_spellings(language)[::10]
    )


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(instant):
        moment = datetime.fromisoformat(instant).replace(tzinfo=UTC)
        monkeypatch.setattr(timezone, "now", lambda: moment)

    set_to("2026-06-10T16:00")
    return set_to


@pytest.fixture
def curator(words, set_clock):
    access.ensure_curators()
    user = User.objects.create_user("curator", password="secret", is_staff=True)
    user.groups.add(Group.objects.get(name="Curators"))
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def owner(words, set_clock):
    client = Client()
    user = User.objects.create_superuser("owner")
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def act(curator):
    """Runs a bulk action from the list that holds the words."""

    def run(action, *texts):
        listing = "target" if word(texts[0]).status == "target" else "guessableword"
        data = {"action": action, "_selected_action": [word(text).pk for text in texts]}
        return curator.post(f"/admin/curation/{listing}/", data, follow=True)

    return run


class Done(NamedTuple):
    output: str
    messages: str
    error: str


@pytest.fixture
def command(words, tmp_path, monkeypatch):
    """Runs a command line on the small bank, in a folder of the test's own."""
    monkeypatch.setattr(preparation, "is_needed", lambda: False)  # or it loads the shipped words
    monkeypatch.chdir(tmp_path)

    def run(line, *, check=True):
        output, messages, error = io.StringIO(), io.StringIO(), ""
        try:
            call_command(*shlex.split(line), stdout=output, stderr=messages)
        except CommandError as raised:
            if check:
                raise
            error = str(raised)
        return Done(output.getvalue(), messages.getvalue(), error)

    return run
