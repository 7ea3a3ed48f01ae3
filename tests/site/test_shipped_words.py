from datetime import date

import pytest
from django.conf import settings

from curation.builder.editorial import Editorial
from curation.words import shipped as loader
from curation.words import validators
from game.banks.config import ENGLISH, SHIPPED_BANKS
from game.models import Day, Word
from radar import word_pool
from radar.grid import LENGTHS
from radar.models import RadarWord
from tests.site.helpers import edit_in_list, import_file, undo, word


@pytest.mark.parametrize(
    ("code", "guesses", "targets"), [("en", 12_500, 2_200), ("ru", 25_000, 1_300)]
)
def test_the_shipped_banks_pass_the_admins_checks(shipped, code, guesses, targets):
    language, bank = SHIPPED_BANKS[code], shipped[code]
    hidden = {text for text, row in bank.items() if row["status"] == "hidden"}
    hints = {text: row["hint"] for text, row in bank.items() if row["status"] == "target"}
    lines = (settings.SHIPPED_WORDS_DIR / f"{code}.csv").read_text(encoding="utf-8").splitlines()

    assert len(lines) - 1 == len(bank) >= guesses and len(hints) >= targets
    assert not [text for text in bank if validators.word_problem(text, language)]
    for text, hint in hints.items():
        assert 1 <= len(hint.split()) <= 4, text
        assert validators.hint_problem(hint, text, language, hidden) is None


@pytest.mark.parametrize("code", SHIPPED_BANKS)
def test_the_shipped_banks_follow_the_editorial_files(shipped, code):
    editorial, bank = Editorial.read(SHIPPED_BANKS[code]), shipped[code]

    assert {
        text: row["hint"] for text, row in bank.items() if row["status"] == "target"
    } == editorial.hints
    assert {text for text, row in bank.items() if row["status"] == "hidden"} == editorial.hidden
    assert editorial.deny.isdisjoint(editorial.hints) and editorial.added.keys() <= bank.keys()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "flowy fudgy elven hella"),
        ("ru", "кинза кинзу тенге качок схрон шутер промо вузов вузам вузах"),
    ],
    ids=["en", "ru"],
)
def test_everyday_words_that_the_sources_lack_are_guesses(shipped, code, words):
    guesses = {text for text, row in shipped[code].items() if row["status"] == "guess"}

    assert set(words.split()) <= guesses


@pytest.mark.parametrize("code", SHIPPED_BANKS)
def test_the_shipped_radar_words_pass_the_checks(shipped, code):
    language = SHIPPED_BANKS[code]
    words = [language.normalise(spelling) for spelling in word_pool.shipped_spellings(language)]

    assert len(set(words)) == len(words)
    assert not [text for text in words if validators.word_problem(text, language, LENGTHS)]
    assert all(sum(len(text) == length for text in words) >= 500 for length in LENGTHS)
    assert all(shipped[code][text]["status"] == "target" for text in words if len(text) == 5)


@pytest.fixture
def release(settings, tmp_path):
    settings.SHIPPED_WORDS_DIR = tmp_path

    def load(rows, radar="frog"):
        (tmp_path / "en.csv").write_text("word,status,hint,rank\n" + "\n".join(rows))
        (tmp_path / "radar-en.txt").write_text(radar)
        assert not loader.is_loaded(ENGLISH)
        loader.load(ENGLISH)
        assert loader.is_loaded(ENGLISH)

    return load


def test_an_upgrade_follows_the_files_except_where_the_maintainer_edited(curator, act, release):
    release(
        [
            f"{text},target,old,1"
            for text in ("amber", "lemon", "mango", "melon", "peach", "olive", "guava")
        ]
    )
    ids = dict(Word.objects.values_list("text", "id"))
    edit_in_list(curator, "lemon", hint="mine")
    act("reject", "mango")
    act("mark_reviewed", "melon")
    act("hide", "olive")
    undo(curator)
    import_file(curator, "word,status,hint\nquark,target,particle\n")
    for day in 9, 10, 11:
        Day.objects.create(language="en", date=date(2026, 6, day), word=word("peach"))

    release(
        [f"{text},target,new,2" for text in ("amber", "mango", "melon", "onion")]
        + ["lemon,guess,,2", "olive,guess,,2", "guava,hidden,,2"],
        radar="toad",
    )

    now = {w.text: (w.status, w.hint) for w in Word.objects.all()}
    assert now["amber"] == now["melon"] == now["onion"] == ("target", "new")
    assert now["lemon"] == ("guess", "mine")
    assert now["mango"] == ("rejected", "new")
    assert now["peach"] == now["olive"] == ("guess", "old")
    assert now["guava"][0] == "hidden"
    assert now["quark"] == ("target", "particle")
    assert [day.date.day for day in word("peach").days.all()] == [9, 10]
    assert ids.items() <= dict(Word.objects.values_list("text", "id")).items()
    assert dict(RadarWord.objects.values_list("text", "status")) == {
        "frog": "rejected",
        "toad": "active",
    }
