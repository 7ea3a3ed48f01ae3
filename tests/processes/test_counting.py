"""Counts from several processes, and testing par on them."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.processes.helpers import log_in, query
from tests.sites import ROOT, Site, wait_until

ON = "INSERT INTO game_site VALUES (1, 'Fivefold', '', '', '', true)"


def test_two_processes_add_their_counts_up(site, tmp_path):
    query(site, ON)
    word_id = site.serve().ask("/api/daily").json["wordId"]
    with Site(tmp_path / "other", **site.settings, WORDLE_DATA_DIR=str(site.data)) as other:
        other.serve()

        def begin(host):
            for n in range(150):
                guess = "zzyzx" if n == 0 else "tares"
                host.ask("/api/guess", {"wordId": word_id, "guess": guess, "tryNo": 1})

        with ThreadPoolExecutor() as pool:
            list(pool.map(begin, [site, other]))

        wait_until(lambda: query(site, "SELECT games FROM game_daycount") == [(298,)], 30)
        assert query(site, "SELECT text, tries FROM game_refusedword") == [("zzyzx", 2)]


def test_fit_par_reads_the_export_of_past_days(site, session, tmp_path):
    for outcome, games in (2, "100"), (6, "ROUND(100 * par)"):  # so that the mean rises with par
        query(
            site,
            "INSERT INTO game_daycount (language, date, daily, outcome, games) "
            f"SELECT 'ru', date, true, {outcome}, {games} "
            "FROM game_day JOIN game_word ON word_id = game_word.id WHERE game_day.language = 'ru'",
        )
    log_in(session, site.serve())
    file = tmp_path / "results.csv"
    file.write_bytes(session.get(f"{site.url}/admin/results/ru.csv").content)

    command = [sys.executable, "-m", "benchmarks.fit_par", file, "--language", "ru"]
    said = subprocess.check_output(command, cwd=ROOT, env=site.env, text=True)

    assert float(said.splitlines()[0].split()[-1]) > 0.99 and "COEFFICIENTS" in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "No such file"),
        ("word,mean\ncrane,4\n", "columns word and mean_attempts"),
        ("word,mean_attempts\ncrane,4.1\nслово,4\n", "Line 3: 'слово'"),
        ("word,mean_attempts\ncrane,4,1\n", "Line 2: the mean"),
        ("Results\nWord;Mean_attempts\nCRANE;4,1\n", "It has 1 puzzles"),
    ],
)
def test_fit_par_names_what_is_wrong_with_a_file(tmp_path, text, cause):
    file = tmp_path / "results.csv"
    if text:
        file.write_text(text, encoding="utf-8")

    command = [sys.executable, "-m", "benchmarks.fit_par", file]
    done = subprocess.run(command, cwd=ROOT, text=True, capture_output=True)

    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr
