"""An import brings nothing back and erases nothing, unless it is asked to."""

from pathlib import Path

import pytest

from game.models import Word
from tests.site.helpers import import_file, pin, post, upload, word


@pytest.fixture
def run(command):
    """Runs a command on a file with this text, and returns its output and its messages."""

    def run(text, *args):
        Path("words.csv").write_text(text)
        done = command(" ".join(args))
        return done.output, done.messages

    return run


IMPORT = "import_words", "words.csv", "--language", "en"
ADD_BANK = "add_bank", "mine", "--name", "Mine", "--like", "en", "--targets", "words.csv"


@pytest.mark.parametrize("args", [IMPORT, ADD_BANK], ids=lambda args: args[0])
@pytest.mark.parametrize("flags", [[], ["--no-revive"], ["--revive"]], ids=str)
def test_hidden_and_rejected_words_come_back_only_with_revive(run, args, flags):
    _output, messages = run(
        "word,status\ncrape,target\nxylol,target\nrobin,target\n", *args, *flags
    )

    targets = set(Word.objects.targets().values_list("text", flat=True))
    back = {"crape", "xylol"} if "--revive" in flags else set()
    assert targets & {"crape", "xylol", "robin"} == {"robin"} | back
    assert (
        f"{'No longer' if back else 'Left'} hidden or rejected: 2 words: crape, xylol" in messages
    )


def test_an_empty_cell_clears_a_value_only_when_asked(run):
    Word.objects.filter(text="crane").update(rank=7)
    text = "word,hint,rank\ncrane,,\nwedge,,\nwedge,chock,\n"

    _output, messages = run(text, *IMPORT)

    assert (word("crane").hint, word("crane").rank, word("wedge").hint) == ("tall bird", 7, "chock")
    assert "whose cell is empty: 1. Add --clear-empty" in messages
    assert "Values cleared in 1 word: crane" in run(text, *IMPORT, "--clear-empty")[1]
    assert (word("crane").hint, word("crane").rank, word("wedge").hint) == ("", None, "chock")


def test_the_admin_clears_a_value_only_when_that_is_ticked(curator):
    text = "word,hint\ncrane,\nhello,greeting\n"
    assert "Clear the values whose cells are empty" in upload(curator, text).text

    import_file(curator, text)
    assert (word("crane").hint, word("hello").hint) == ("tall bird", "greeting")

    import_file(curator, text, choices="clear=on")
    assert word("crane").hint == ""


def test_a_real_run_reports_what_its_dry_run_did(run):
    text = "word,hint\ncrane,\nwedge,chock\nhello,greeting\nrobin,bird\n"

    dry_output, dry_messages = run(text, *IMPORT, "--clear-empty", "--dry-run")
    output, messages = run(text, *IMPORT, "--clear-empty")

    assert output == dry_output and "changed hello: hint='greeting'" in output
    assert messages == dry_messages.replace("Would import", "Imported")
    assert "cleared in 1 word: crane." in messages and "overwritten in 1 word: wedge." in messages


def test_a_hint_cannot_hold_a_hidden_word_that_the_file_would_bring_back(curator):
    rows = "word,status,hint\ncrape,guess,\ncrane,target,wears crape\n"

    ((_where, reason),) = upload(curator, rows).context["plan"].refused

    assert "“crape”, a hidden or rejected word" in reason


def test_a_demoted_word_keeps_its_pin_and_that_days_hint(curator, client, run, set_clock):
    pin(curator, "2026-06-11", "crane", hint="our bird")

    run("word,status\ncrane,guess\n", *IMPORT)

    set_clock("2026-06-11T16:00")
    game = {"wordId": client.get("/api/daily").json()["wordId"]}
    answer = post(client, "/api/give-up", **game).json()
    assert (answer["word"], answer["hint"], word("crane").status) == ("crane", "our bird", "guess")
