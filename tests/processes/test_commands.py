import csv
import os
import re
import signal
import socket
import subprocess

import pytest

from tests import large_files
from tests.processes.helpers import query
from tests.sites import Site


def test_rank_words_prints_every_target_and_a_summary(full_site, shipped):
    done = full_site.run("rank_words", "--format", "csv", "--check")

    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert done.stdout.startswith(
        "language,word,entropy,frequency,vowel_first,greedy,difficulty,par,why\n"
    )
    assert {(row["language"], row["word"]) for row in rows} == {
        (code, text)
        for code in ("en", "ru")
        for text, row in shipped[code].items()
        if row["status"] == "target"
    }
    attempts = [[int(row[solver]) for solver in list(row)[2:6]] for row in rows]
    assert max(map(max, attempts)) > 6
    for row, counts in zip(rows, attempts, strict=True):
        assert float(row["difficulty"]) == sum(n if n <= 6 else 10 for n in counts) / 4
    for part in "Opener", "vowel_first", "Hardest: ", "Easiest: ", "100%":
        assert part in done.stderr


def test_a_columns_value_can_start_with_a_hyphen(site):
    (site.folder / "list.csv").write_text("2026-01-05,crane,heron\n")

    site.run("import_words", "list.csv", "--language", "en", "--columns", "-,word,hint")

    assert query(site, "SELECT hint FROM game_word WHERE text = 'crane'") == [("heron",)]


def test_an_exported_workbook_imports_back_unchanged(site):
    command = [*site.program, "export_words", "--language", "ru", "--format", "xlsx"]
    (site.folder / "ru.xlsx").write_bytes(subprocess.check_output(command, env=site.env))

    said = site.run("import_words", "ru.xlsx", "--language", "ru").stderr

    assert re.search(r"0 new, 0 changed, 1,\d{3} unchanged, 0 refused", said)


MISTAKES = [
    ({"WORDLE_SITE_URL": "example.org"}, "serve", "WORDLE_SITE_URL"),
    ({"WORDLE_SITE_URL": "https://example.org/words"}, "serve", "WORDLE_SITE_URL"),
    ({"FIVEFOLD_PORT": "9000"}, "serve", "like 127.0.0.1:8000"),
    ({"FIVEFOLD_PORT": "0.0.0.0:80", "FIVEFOLD_HOST": "example.org"}, "serve", "around Caddy"),
    ({"WORDLE_THROTTLE": "of"}, "serve", "WORDLE_THROTTLE"),
    ({"WORDLE_SECRET_KEY": "secret"}, "serve", "WORDLE_SECRET_KEY"),
    ({"WORDLE_TRUSTED_PROXY": "nginx"}, "serve", "WORDLE_TRUSTED_PROXY"),
    ({"WORDLE_TIME_ZONE_RU": "Moscow"}, "serve", "WORDLE_TIME_ZONE_RU"),
    ({"WORDLE_DATA_DIR": "/dev/null/data"}, "serve", "WORDLE_DATA_DIR"),
    ({"REDIS_URL": "localhost:6379"}, "serve", "REDIS_URL"),
    ({"REDIS_URL": "redis://localhost/fivefold"}, "serve", "REDIS_URL"),
    ({"REDIS_URL": "redis://127.0.0.1/0?socket_timeout=5"}, "serve", "socket_timeout"),
    ({"WORDLE_BACKUPS": "weekly"}, "serve", "WORDLE_BACKUPS"),
    ({}, "backup --force data/fivefold.sqlite3", "own files"),
    ({}, "backup --force data/../data/secret-key", "own files"),
    ({}, "backup --force data", "is a folder"),
    ({}, "backup data", "is a folder"),
    ({}, "prepare --afresh", "would lose a site"),
    ({"WORDLE_SITE_URL": "https://my words.org"}, "serve", "WORDLE_SITE_URL"),
    ({"DATABASE_URL": "mysql://localhost/words"}, "serve", "DATABASE_URL"),
    ({"DATABASE_URL": "postgres://127.0.0.1:{port}/words"}, "prepare", "DATABASE_URL"),
    ({"REDIS_URL": "redis://127.0.0.1:{port}"}, "rank_words", "--local"),
    ({}, "test", "make test"),
    ({}, "rank_words --language de", "--language"),
    ({}, "import_words absent.csv --language en", "absent.csv"),
    ({}, "import_words x --language en --set-status", "needs --status"),
    ({}, "import_words x --language en --columns word,clue", "not clue"),
    ({}, "restore data/secret-key", "not a Fivefold backup"),
    ({}, "backup absent/backup.zip", "cannot be written"),
    ({}, "run_bot --games 1 --headed", "--url"),
]


@pytest.mark.parametrize(("settings", "command", "cause"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_gets_one_line_that_names_it(site, settings, command, cause):
    site.env |= {name: value.format(port=site.port) for name, value in settings.items()}

    done = site.run(*command.split(), check=False)

    assert done.returncode != 0 and not done.stdout
    assert cause in done.stderr and done.stderr.strip().count("\n") == 0


@pytest.mark.parametrize(
    "command", ["import_words absent.csv --language en", "rank_words --language de", "prepare"]
)
def test_the_traceback_flag_gives_one(site, command):
    query(site, "DROP TABLE game_day")

    done = site.run(*command.split(), "--traceback", check=False)

    assert done.returncode == 1 and "Traceback (most recent call last)" in done.stderr


def test_a_missing_column_is_no_reason_to_restore_a_backup(site):
    query(site, "ALTER TABLE game_word DROP COLUMN par")

    command = [*site.program, "import_words", "/dev/stdin", "--language", "en"]
    failure = subprocess.run(command, env=site.env, input="amber", capture_output=True, text=True)

    assert "no such column" in failure.stderr and "makemigrations" in failure.stderr
    assert "backup" not in failure.stderr and failure.stderr.count("\n") == 1


def test_a_port_in_use_stops_the_start(site):
    with socket.create_server(("127.0.0.1", site.port)):
        done = site.run("serve", "--port", site.port, check=False)

    assert done.returncode == 1 and "--port" in done.stderr and done.stderr.count("\n") == 1


def test_serve_is_safe_with_nothing_set_and_stops_cleanly(tmp_path, prepared):
    with Site(tmp_path, DEBUG="True", DJANGO_DEBUG="True") as site:
        site.serve()

        assert site.ask("/healthz").json["status"] == "ok"
        assert b"URLconf" not in site.ask("/nothing").body
        for root in "/", "/ru/":
            word_id = site.ask(f"{root}api/daily").json["wordId"]
            win = {"wordId": word_id, "guess": site.answer(word_id, root), "tryNo": 1}
            assert len(site.ask(f"{root}api/guess", win).json["replays"]) == 5
        assert site.ask("/api/daily?date=2026-01-01").json["puzzle"] == 0
        assert site.ask("/", headers={"Host": "other.invalid"}).status == 400
        with socket.socket() as probe:
            assert probe.connect_ex(("127.0.0.2", site.port)) != 0
        key = site.data / "secret-key"
        assert (
            key.stat().st_mode & 0o077 == 0
            and key.read_text() != (prepared.data / "secret-key").read_text()
        )
        site.server.send_signal(signal.SIGINT)
        assert site.server.wait() == 0
    assert f"{site.url}/\n" in site.log.read_text() and "/admin/" in site.log.read_text()
    assert "Traceback" not in site.log.read_text()


def test_on_all_interfaces_a_phone_can_use_any_of_the_machines_names(site):
    site.serve("--host", "0.0.0.0")

    assert site.ask("/api/daily", headers={"Host": "kitchen-pc.local:8000"}).status == 200


def test_names_and_words_beyond_ascii_work_in_any_locale(site):
    site.env |= {
        "PYTHONIOENCODING": "cp1252",
        "PYTHONTZPATH": "",
        "WORDLE_SITE_URL": "http://слова.рф",
    }
    file = site.folder / os.fsdecode("слова.txt".encode("cp1251"))
    file.write_text("ъъъъъ\n", encoding="utf-8")

    site.run("import_words", file, "--language", "ru")

    assert "ъъъъъ,guess" in site.run("export_words", "--language", "ru").stdout
    assert site.serve().ask("/", headers={"Host": "слова.рф".encode("idna").decode()}).status == 200


@pytest.mark.parametrize("name", large_files.BEYOND)
def test_a_file_beyond_the_limits_is_refused_under_caps_on_memory_and_time(site, name):
    make, refusal = large_files.BEYOND[name]
    (site.folder / "words").write_bytes(make())
    site.program = ["prlimit", f"--data={500 * 2**20}", "--cpu=30", *site.program]

    done = site.run("import_words", "words", "--language", "en", check=False)

    assert done.returncode == 1 and refusal in done.stderr and "Traceback" not in done.stderr


def test_a_file_at_the_limits_imports_under_a_cap_on_memory(site):
    (site.folder / "words").write_bytes(large_files.WITHIN["a full workbook"]())
    site.program = ["prlimit", f"--data={500 * 2**20}", *site.program]

    site.run("import_words", "words", "--language", "en")

    assert query(site, "SELECT COUNT(*) FROM game_word WHERE text LIKE 'x%'")[0][0] >= 186_000
