import gettext
import re
import shutil
import subprocess
import sys

import polib
import pytest

from game.banks import languages
from tests.programs import need
from tests.sites import ROOT

CATALOGUES = [
    "wordle_site/locale/ru/LC_MESSAGES/django.po",
    *(
        f"fixtures/{code}/LC_MESSAGES/{domain}.po"
        for code in sorted(languages.known().keys() - {"en"})
        for domain in ("django", "djangojs")
    ),
]


def names_in(text):
    return set(re.findall(r"{\w+}|%\(\w+\)s", text))


@pytest.mark.parametrize("path", CATALOGUES)
def test_every_message_is_translated_and_compiled(path):
    messages = polib.pofile(ROOT / path)
    with (ROOT / path).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    assert messages.percent_translated() == 100
    for entry in messages:
        if entry.msgid_plural:
            forms = [compiled.ngettext(entry.msgid, entry.msgid_plural, n) for n in (1, 3, 11)]
            assert set(forms) == set(entry.msgstr_plural.values())
        else:
            key = f"{entry.msgctxt}\x04{entry.msgid}" if entry.msgctxt else entry.msgid
            forms = [compiled.gettext(key)]
            assert forms == [entry.msgstr]
        for form in forms:
            assert names_in(form) == names_in(entry.msgid), entry.msgid


def test_the_catalogues_hold_every_message_in_the_source(tmp_path, site):
    need("xgettext")
    clone = tmp_path / "clone"
    for folder in "game", "solver", "radar", "curation", "templates", "wordle_site", "fixtures":
        shutil.copytree(ROOT / folder, clone / folder)
    command = [sys.executable, shutil.copy(ROOT / "manage.py", clone), "makemessages", "-l", "ru"]

    for options in ["-e", "html,json,py"], ["-d", "djangojs"]:
        subprocess.run([*command, "--no-obsolete", *options], cwd=clone, env=site.env, check=True)

    def ids(path):
        return {(entry.msgctxt, entry.msgid) for entry in polib.pofile(path)}

    for path in CATALOGUES:
        assert ids(ROOT / path) == ids(clone / re.sub(r"fixtures/\w+", "fixtures/ru", path)), path
