"""What the preview asks about a list in another language."""

import itertools
import json
import random
import string

import pytest

from game.banks.alphabets import extra_letters, limits
from game.banks.alphabets.proposing import standard_config_for
from game.models import Word
from tests.site.helpers import confirm_bank, make_bank, propose_bank, word
from tests.site.test_own_banks import guess, record

FILLER = [
    "".join(letters) for letters in itertools.product("bcdfg", "aeiou", "lmnrs", "aeiou", "t")
]


def choose(owner, preview, **choices):
    return owner.get(preview.wsgi_request.path, choices)


def words_of(code):
    return dict(Word.objects.filter(language=code).values_list("spelling", "hint"))


def fates(preview):
    return {extra.letter: extra.choice for extra in preview.context["extras"]}


def test_the_keyboard_is_the_scripts_whole_usual_one(owner):
    make_bank(owner, "la", ["terra"])
    make_bank(owner, "sr", ["школа", "љубав"])

    assert record("la").keyboard == record("en").keyboard
    assert len(record("sr").alphabet) == 30 and not record("sr").folding


def test_no_letter_is_dropped_and_the_owner_decides_on_each(owner, client):
    preview = propose_bank(owner, "mine", [*FILLER, "niños", "crêpe", "smørt"])
    assert fates(preview) == {"ñ": "fold", "ê": "fold", "ø": "keep"}
    assert not preview.context["plan"].refused

    preview = choose(owner, preview, letter=["ñkeep", "østrike"])
    confirm_bank(owner, preview, skip_bad="on")

    assert record("mine").alphabet == {*string.ascii_lowercase, "ñ"}
    assert guess(client, "mine", "crepe")["valid"] and "smørt" not in words_of("mine")


def test_one_tick_folds_macrons(owner):
    preview = propose_bank(owner, "la", ["rēgis", "vītae", "terra"])
    assert fates(preview) == {"ē": "keep", "ī": "keep"}

    confirm_bank(owner, choose(owner, preview, plain="on"))

    assert record("la").folding == {"ē": "e", "ī": "i"} and "rēgis" in words_of("la")


@pytest.mark.parametrize("dictionary", ["", "uk"])
def test_the_apostrophe_can_be_a_letter_in_all_its_spellings(owner, client, dictionary):
    preview = propose_bank(
        owner, "mine", ["м'ята", "м’язи", "сімʼя", "вечір"], dictionary=dictionary
    )
    assert fates(preview) == {"ʼ": "strike"} and len(preview.context["plan"].set_aside) == 3

    confirm_bank(owner, choose(owner, preview, letter="ʼkeep"))

    assert all(guess(client, "mine", f"м{sign}ята")["valid"] for sign in "'’ʼ")
    assert len(words_of("mine")) == 4


@pytest.mark.parametrize(
    ("words", "twins"),
    [("شیرین ایران بيمار کتابی كوتاه", "يی"), ("școli șarpe coşul", "şș")],
)
def test_letters_that_look_the_same_get_one_key(owner, words, twins):
    make_bank(owner, "mine", words.split())

    assert len(record("mine").alphabet & set(twins)) == 1
    assert len(words_of("mine")) == len(words.split())


def test_the_preview_shows_the_first_row_and_the_owner_can_start_below_it(owner):
    preview = propose_bank(owner, "la", ["Latin", "terra", "silva"])
    assert "<bdi>LATIN</bdi>" in preview.text and preview.context["layout"].start == 1

    confirm_bank(owner, choose(owner, preview, start=2))

    assert list(words_of("la")) == ["silva", "terra"]


def test_unclear_columns_are_asked_about(owner):
    preview = propose_bank(owner, "la", "earth,terra\nwoods,silva\n")
    assert "Say below what each column holds" in preview.text

    confirm_bank(owner, choose(owner, preview, column=["hint", "word"]))

    assert words_of("la") == {"terra": "earth", "silva": "woods"}


@pytest.mark.parametrize(
    "form",
    [
        "\n".join,
        json.dumps,
        lambda w: json.dumps([[x, 1] for x in w]),
        lambda w: json.dumps(dict.fromkeys(w, 1)),
    ],
)
def test_the_row_limit_counts_the_further_guesses_that_are_kept(owner, form):
    longer = ["".join(word) for word in itertools.product("abcdefgh", repeat=6)][:200_001]

    make_bank(owner, "la", ["terra"], form([*longer, "silva", "rēgis"]))

    assert len(longer) > 200_000 and set(words_of("la")) == {"terra", "silva", "rēgis"}


def test_guesses_in_json_keep_the_line_that_names_their_columns(owner):
    table = [["word", "rank"], ["silva", 70], ["porta", 9]]

    make_bank(owner, "la", ["terra"], json.dumps(table))

    assert (word("silva").rank, word("porta").rank) == (70, 9)


@pytest.mark.parametrize("guesses", ["export const words = load();\n", "owl\nwren\n"])
def test_a_file_of_guesses_that_gives_no_word_is_an_error(owner, guesses):
    assert "No word of five letters was found" in propose_bank(owner, "la", ["terra"], guesses).text


def test_a_script_that_the_pages_cannot_handle_gets_the_true_cause(owner):
    assert "basic plane" in propose_bank(owner, "shaw", ["𐑖𐑱𐑝𐑾𐑯"]).text


SCRIPTS = [(0x61, 0x17F), (0x430, 0x4FF), (0x561, 0x587), (0x3041, 0x3096), (0x1EA1, 0x1EF9)]


@pytest.mark.parametrize("seed", range(40))
def test_a_proposal_always_passes(seed):
    chance = random.Random(seed)
    signs = [c for c in map(chr, range(*chance.choice(SCRIPTS))) if limits.is_letter(c)]
    alphabet = chance.sample(signs, chance.randint(1, min(len(signs), 90)))
    words = ["".join(chance.choices(alphabet, k=5)) for _ in range(300)]

    usual = standard_config_for(words)
    language = extra_letters.added(usual, extra_letters.find(words, usual, {}))

    assert not (limits.keyboard_problem(language) or limits.folding_problem(language))
