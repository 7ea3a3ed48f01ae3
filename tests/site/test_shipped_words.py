from datetime import date
from zoneinfo import ZoneInfo

import pytest

from curation.builder.editorial import Editorial
from curation.words import shipped as loader
from curation.words import validators
from curation.words.shipped import radar_spellings
from game.banks import languages
from game.banks.alphabets import limits
from game.models import Day, Word
from radar.grid import LENGTHS
from radar.models import RadarWord
from tests.languages import ENGLISH, FIRST_BANKS
from tests.site.helpers import edit_in_list, import_file, undo, word

LEAST = {"en": (12_500, 2_200, 4), "ru": (25_000, 1_300, 4)}  # words, targets, a hint's words


@pytest.mark.parametrize("code", languages.known())
def test_a_language_is_whole(code):
    config, words = languages.get(code).config, languages.all_words(code)

    assert not (limits.keyboard_problem(config) or limits.folding_problem(config))
    assert len(words.ranks) + len(words.further_guesses) > 5000
    assert all(map(config.is_word, words.further_guesses))
    assert words.further_guesses.isdisjoint({*words.ranks, *words.never_shown})
    assert {*"".join(config.layout), *config.vowels} <= {" ", *config.alphabet}
    assert [len(set(word)) for word in config.examples if word in words.ranks] == [5, 4]
    assert "".join(config.alphabet).encode(config.encodings[0])
    assert ZoneInfo(config.time_zone) and config.note


@pytest.mark.parametrize("code", languages.known())
def test_the_shipped_banks_pass_the_admins_checks(shipped, code):
    config, bank = languages.get(code).config, shipped[code]
    guesses, targets, longest_hint = LEAST.get(code, (2_400, 1_000, 6))
    hidden = {text for text, row in bank.items() if row["status"] == "hidden"}
    hints = {text: row["hint"] for text, row in bank.items() if row["status"] == "target"}
    lines = (languages.FOLDER / code / "words.csv").read_text(encoding="utf-8").splitlines()

    assert len(lines) - 1 == len(bank) >= guesses and len(hints) >= targets and len(hidden) > 40
    assert not [text for text in bank if validators.word_problem(text, config)]
    for text, hint in hints.items():
        assert 1 <= len(hint.split()) <= longest_hint, text
        assert validators.hint_problem(hint, text, config, hidden) is None
        assert bank[text]["rank"] or code in LEAST, text


@pytest.mark.parametrize("code", languages.known())
def test_the_shipped_banks_follow_the_editorial_files(shipped, code):
    editorial, bank = Editorial.read(languages.get(code).config), shipped[code]

    assert {
        text: row["hint"] for text, row in bank.items() if row["status"] == "target"
    } == editorial.hints
    assert {text for text, row in bank.items() if row["status"] == "hidden"} == editorial.hidden
    assert editorial.deny.isdisjoint(editorial.hints) and editorial.unshown.isdisjoint(bank)
    assert editorial.added.keys() <= bank.keys() | languages.further_guesses(code)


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


@pytest.mark.parametrize("code", FIRST_BANKS)
def test_the_shipped_radar_words_pass_the_checks(shipped, code):
    language = FIRST_BANKS[code]
    words = [language.normalise(spelling) for spelling in radar_spellings(language)]

    assert len(set(words)) == len(words)
    assert not [text for text in words if validators.word_problem(text, language, LENGTHS)]
    assert all(sum(len(text) == length for text in words) >= 500 for length in LENGTHS)
    assert all(shipped[code][text]["status"] == "target" for text in words if len(text) == 5)


@pytest.fixture
def release(settings, tmp_path):
    settings.SHIPPED_WORDS_DIR = tmp_path

    def load(rows, radar="frog"):
        (tmp_path / "en").mkdir(exist_ok=True)
        (tmp_path / "en/words.csv").write_text("word,status,hint,rank\n" + "\n".join(rows))
        (tmp_path / "en/radar.txt").write_text(radar)
        assert "en" in [config.code for config in loader.outdated()]
        loader.load(ENGLISH)
        assert "en" not in [config.code for config in loader.outdated()]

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
