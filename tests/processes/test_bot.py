import json
import re
import signal
import subprocess

import psutil
import pytest

from tests.processes.helpers import query
from tests.programs import need
from tests.sites import ROOT, kill, wait_until

STAMP = r"\d\d/\d\d/\d{4},\d\d:\d\d:\d\d"
GAME = re.compile(rf"(\w{{5}}),([1-6]|FAIL|FAIL\(nVladDict\)),{STAMP}")


def games_in(path):
    return GAME.findall(path.read_text(encoding="utf-8")) if path.exists() else []


@pytest.mark.parametrize(("language", "first"), [("en", "first"), ("ru", "слово")])
def test_it_learns_from_one_word_and_reports_both_rates(full_site, language, first):
    site = full_site
    options = ["run_bot", "--games", 1500, "--seed", 1, "--language", language]

    done = site.run(*options, "--dictionary", "words.txt", "--log", "bot.log", "--chart", "bot.png")

    games = games_in(site.folder / "bot.log")
    assert games == GAME.findall(site.run(*options).stdout) and len(games) == 1500
    learnt = {first} | {answer for answer, _ in games}
    assert sorted((site.folder / "words.txt").read_text(encoding="utf-8").split()) == sorted(learnt)
    won, known = sum(outcome.isdigit() for _, outcome in games), 1500 - len(learnt) + 1
    assert f"over all games: {won / 1500:.2%}" in done.stderr
    assert f"already knew: {won / known:.2%}" in done.stderr and won / known > 0.97
    assert (site.folder / "bot.png").read_bytes().startswith(b"\x89PNG")


def test_the_entropy_strategy_wins_what_it_knows(full_site, shipped):
    site = full_site
    targets = [text for text, row in shipped["en"].items() if row["status"] == "target"]
    (site.folder / "words.txt").write_text("\n".join(targets))

    done = site.run(
        "run_bot",
        "--games",
        1000,
        "--seed",
        1,
        "--strategy",
        "entropy",
        "--dictionary",
        "words.txt",
    )

    assert sum(outcome.isdigit() for _, outcome in GAME.findall(done.stdout)) >= 998


def test_it_deletes_a_refused_word_and_loses_nothing_of_a_rich_file(site):
    original = "Word;Hint\nAEIRO;not a word\ncrane;bird\ncat;\n".encode("utf-16")
    (site.folder / "words.csv").write_bytes(original)
    (site.folder / "words.json").write_text('{"guessable": ["crane"]}')

    done = site.run("run_bot", "--games", 1, "--dictionary", "words.csv")
    site.run("run_bot", "--games", 1, "--dictionary", "words.json")

    refusal, game = done.stdout.splitlines()
    assert re.fullmatch(rf"aeiro,FAIL\(wrdNAcpt\),{STAMP}", refusal)
    assert set((site.folder / "words.csv").read_text().split()) == {"crane", game[:5]}
    assert (site.folder / "words.csv.original").read_bytes() == original
    assert json.loads((site.folder / "words.json").read_text())["guessable"][0] == "crane"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interruption_loses_nothing_saved_and_the_next_run_goes_on(site, how):
    path = site.folder / "words.txt"
    process = site.start("run_bot", "--games", 10**7, "--dictionary", path, "--log", "bot.log")
    saved = wait_until(
        lambda: path.exists() and len(words := path.read_text().split()) > 50 and words
    )

    kill(process, how)
    process.wait()

    site.run("run_bot", "--games", 1, "--dictionary", path)
    assert set(saved) <= set(path.read_text().split())
    assert ("Win rate" in site.log.read_text()) == (how == signal.SIGINT)
    assert "Traceback" not in site.log.read_text()


def test_at_the_terminal_it_suggests_and_asks_again_after_a_slip(site):
    (site.folder / "words.txt").write_text("xylol\ncrane\ncrate\n")
    replies = ["r", "ggg", "GGGXG", "ggggg", "xxxxx", "lou", "crank", "lousy"]

    options = "--games 2 --terminal --dictionary words.txt --log bot.log"

    said = subprocess.check_output(
        [*site.program, "run_bot", *options.split()],
        env=site.env,
        cwd=site.folder,
        input="\n".join(replies),
        text=True,
    )

    assert re.findall(r"Play (\w+)", said) == ["XYLOL", "CRANE", "CRANE", "CRATE", "CRATE"]
    assert games_in(site.folder / "bot.log") == [("crate", "2"), ("lousy", "FAIL(nVladDict)")]
    assert (site.folder / "words.txt").read_text().split() == ["crate", "crane", "lousy"]


@pytest.mark.parametrize(("language", "refused"), [("en", "aeiro"), ("ru", "оеаин")])
def test_in_a_browser_it_wins_loses_and_outlives_a_crash(site, live, language, refused):
    need("chromium")
    root = "/" if language == "en" else "/ru/"
    today = live.answer(live.ask(f"{root}api/daily").json["wordId"], root)
    (site.folder / "words.txt").write_text(f"{refused}\n{today}\n", encoding="utf-8")
    log = site.folder / "bot.log"
    options = ["--language", language, "--dictionary", "words.txt", "--log", log]
    bot = site.start("run_bot", "--games", 4, "--url", live.url, *options)
    wait_until(lambda: len(games_in(log)) >= 2)

    # Not the shell script that started it, nor one of its helpers.
    children = psutil.Process(bot.pid).children(recursive=True)
    next(child for child in children if "chrom" in child.exe()).kill()

    assert bot.wait(120) == 0
    games = games_in(log)
    assert len(games) == 4 and games[0] == (today, "1") and games[1][1] == "FAIL(nVladDict)"
    assert games[1][0] != today
    assert re.search(
        rf"^{refused},FAIL\(wrdNAcpt\).*\nCrash @{STAMP}\n\S", log.read_text(encoding="utf-8"), re.S
    )


REFUSES_THE_FIRST_GUESS = """
from django.http import JsonResponse
from tests.settings import *

LOGGING["loggers"]["django"]["level"] = "WARNING"
MIDDLEWARE.append("slow_settings.refuse")

def refuse(get_response):
    refusals = [JsonResponse({"error": "Wait."}, status=429, headers={"Retry-After": "2"})]
    def middleware(request):
        return refusals.pop() if refusals and "guess" in request.path else get_response(request)
    return middleware
"""


def test_in_a_browser_it_waits_out_a_rate_limit(site):
    need("chromium")
    (site.folder / "slow_settings.py").write_text(REFUSES_THE_FIRST_GUESS)
    site.env |= {"DJANGO_SETTINGS_MODULE": "slow_settings", "PYTHONPATH": f"{site.folder}:{ROOT}"}
    word_id = site.serve().ask("/api/daily").json["wordId"]
    ((today,),) = query(site, "SELECT text FROM game_word WHERE id = ?", word_id)
    (site.folder / "words.txt").write_text(f"aeiro\n{today}")

    said = site.run("run_bot", "--games", 1, "--url", site.url, "--dictionary", "words.txt").stdout

    assert GAME.findall(said) == [(today, "1")] and "Crash" not in said
    assert "Too Many Requests: /api/guess" in site.log.read_text()


def test_it_gives_up_after_several_errors_in_a_row(site):
    need("chromium")

    done = site.run("run_bot", "--games", 1, "--url", site.url, check=False)

    assert done.returncode == 1 and done.stdout.count("Crash @") == 5
    assert "Gave up after 5 errors in a row" in done.stderr and "Traceback" not in done.stderr
