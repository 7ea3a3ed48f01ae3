"""The commands that import, make and rank banks, where the process itself is not the point."""

import json
from pathlib import Path

import pytest

from game.models import Bank, Word
from tests.site.helpers import add_word, post, word


def test_check_fails_for_a_target_that_no_solver_gets(command):
    Word.objects.update(status="rejected")
    for letter in "bcdfghjk":
        add_word(f"{letter}zzzz", "target")

    done = command("rank_words --language en --check --format json", check=False)

    assert done.error.endswith("within six: jzzzz, kzzzz")
    assert [row["entropy"] for row in json.loads(done.output)][:2] == [7, 8]


def test_import_words_previews_refuses_and_applies(command):
    Path("new.txt").write_text("zzyzx\nabc\n")
    importing = "import_words new.txt --language en --status target"
    before = command("export_words --language en").output

    refused, dry = command(importing, check=False), command(f"{importing} --dry-run --skip-bad")

    assert "Nothing was imported" in refused.error
    assert "Line 2: “abc” has 3 letters" in refused.messages
    assert dry.output == "new zzyzx: status='target'\n"
    assert command("export_words --language en").output == before
    command(f"{importing} --skip-bad")
    assert command("export_words --language en").output == f"{before}zzyzx,target,,\n"


def test_import_words_says_how_it_read_a_file_and_what_it_spared(command):
    def messages(content, options=""):
        Path("list").write_bytes(content)
        return command(f"import_words list --language en {options}").messages

    table = "2026-01-05,crane,café bird\n".encode("cp1252")
    reading = messages(table)
    assert "Read as WINDOWS-1252" in reading and "'2026-01-05' ignored" in reading
    assert (word("crane").status, word("crane").hint) == ("target", "tall bird")
    assert "overwritten in 1 word: crane" in messages(table, "--columns=-,word,hint")

    spared = messages(b"crane", "--status rejected")
    assert "kept their status: 1" in spared and "--set-status" in spared
    messages(b"crane", "--status rejected --set-status")
    assert "Left hidden or rejected" in messages(b"crane,target")
    assert (word("crane").status, word("crane").hint) == ("rejected", "café bird")
    assert "No longer hidden" in messages(b"crane,target", "--revive")
    assert word("crane").status == "target"


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("robin", "admin", "itself uses"),
        ("robin", "mine --like xx", "this site has en, ru"),
        ("robin", "mine --time-zone Mars", "Name a time zone"),
        ("robin\nc3po5", "mine", "--skip-bad"),
        ("чайка", "mine --like en --skip-bad", "None of the answers"),
        ("birds,trees\nrobin,birch\nheron,maple", "mine --header", "--columns"),
        ("robin", "mine --start-row 0", "from 1 up"),
        ("사과\n학교", "mine", "syllable"),
    ],
)
def test_a_mistake_in_add_bank_names_its_cause_and_makes_nothing(command, text, options, cause):
    Path("list.txt").write_text(text, encoding="utf-8")

    done = command(f"add_bank {options} --name Mine --targets list.txt", check=False)

    assert cause in done.error and Bank.objects.count() == 2


def test_the_flags_for_a_class(command, client):
    Path("list.csv").write_text("Stuff,Kind,Remarks\nKatze,f,Katzen\nApfel,m,rot\n")
    Path("free.txt").write_text("terra")
    flags = "--dictionary de --hint-after 1 --columns word,-,hint --name Class --targets list.csv"

    dry = command(f"add_bank class {flags} --dry-run")
    made = command(f"add_bank class {flags} --header")
    command("add_bank free --name Free --targets free.txt --accept-any --interface sv")

    assert "The first word is 'Stuff'" in dry.messages and "--keep-hints" in dry.messages
    assert "--header" not in made.messages
    hints = Word.objects.filter(language="class").values_list("text", "hint")
    assert list(hints) == [("apfel", "rot"), ("katze", "Katzen")]
    reply = post(client, "/class/api/guess", wordId=word("apfel").pk, guess="heute", tryNo=1)
    assert reply.json()["hint"] == "rot" and client.get("/free/api/validate/zzzzz").json()["valid"]
    assert '<html lang="sv"' in client.get("/free/").text


def test_the_owners_letters_come_before_the_proposal(command):
    kana = "".join(map(chr, range(0x3041, 0x3091)))
    answers = [kana[n : n + 5] for n in range(0, 40, 5)] + [kana[78:73:-1]]
    Path("kana.txt").write_text("\n".join(answers), encoding="utf-8")
    keyboard = " ".join(kana[n : n + 10] for n in range(0, 40, 10))
    folding = " ".join(f"{form}={letter}" for form, letter in zip(kana[40:], kana, strict=False))

    letters = f"--keyboard '{keyboard}' --folding '{folding}'"
    command(f"add_bank kana --name Kana --targets kana.txt {letters}")

    assert Word.objects.filter(language="kana").count() == 9
