"""Which words are hard and why, by command and at the desk."""

import csv
import json

import pytest

from game.models import Word
from tests.site.helpers import TARGETS, add_word, listed, make_bank, rank, word

FAMILY = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@pytest.fixture
def ranked(words):
    for text in *FAMILY, "hello", "slate":
        Word.objects.filter(text=text).delete()
        add_word(text, "target")
    rank()


def test_the_command_sorts_cuts_and_explains(ranked, command):
    by_par = json.loads(command("rank_words --language en --sort par --format json").output)
    top = list(csv.reader(command("rank_words --top 2 --format csv").output.splitlines()))

    assert [row["par"] for row in by_par] == sorted((row["par"] for row in by_par), reverse=True)
    assert [row[0] for row in top] == ["language", "en", "en", "ru", "ru"] and top[0][-1] == "why"
    assert top[1][-1].startswith("_ATCH family of 7") and by_par[-1]["why"] == ""
    assert command("rank_words --language en --top 1").output.rstrip().endswith(top[1][-1])
    assert "from 1 up" in command("rank_words --top 0", check=False).error


def test_the_words_page_and_the_list_give_the_same_reason(ranked, curator):
    Word.objects.filter(text="hatch").update(par=6.5)

    for url in f"{TARGETS}{word('hatch').pk}/change/", f"{TARGETS}?q=hatch":
        assert "_ATCH family of 7; repeated H" in curator.get(url).text


def test_the_desk_filters_by_par_and_says_how_it_differs(ranked, curator):
    Word.objects.update(par=3)
    Word.objects.filter(text="hatch").update(par=6.5)

    desk = curator.get("/admin/").text

    assert "par_band=5" in desk and "par is an estimate of the attempts that people need" in desk
    assert listed(curator, f"{TARGETS}?language__exact=en&par_band=5") == ["hatch"]


def test_a_banks_name_is_printed_as_it_is(owner, command, capsys):
    make_bank(owner, "birds", ["robin", "heron"], like="en", name="Nouns [/m] [easy]")

    command("rank_words --language birds")

    assert "Nouns [/m] [easy]: 2 targets" in capsys.readouterr().err
