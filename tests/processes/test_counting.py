"""Counts from several processes, and testing par on them."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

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
