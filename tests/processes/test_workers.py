"""Ranking with a real Redis and real workers."""

import subprocess
import time

import pytest

from tests.processes.helpers import log_in, query, stalled_at, start_worker, submit
from tests.programs import need
from tests.services import Redis
from tests.sites import free_port, kill, wait_until

RESULTS = (
    "SELECT text, difficulty, par, replays FROM game_word "
    "WHERE language = 'en' AND status = 'target' ORDER BY 1"
)


@pytest.fixture
def site(site, redis):
    site.env["REDIS_URL"] = redis.url
    return site


@pytest.fixture
def full_site(full_site, redis):
    full_site.env["REDIS_URL"] = redis.url
    return full_site


def start_workers(site, count):
    workers = [start_worker(site) for _ in range(count)]
    wait_until(lambda: site.log.read_text().count(" ready.") == count)
    return workers


def is_idle(site):
    return query(site, "SELECT DISTINCT state FROM solver_rankingjob") == [("done",)]


def is_ranked(site, text):
    return query(site, "SELECT difficulty FROM game_word WHERE text = ?", text) != [(None,)]


def add_target(session, site, text):
    url = f"{site.url}/admin/curation/target/add/"
    return submit(session, url, language="en", spelling=text, status="target")


def test_two_workers_share_a_ranking_that_equals_a_local_one(full_site):
    site = full_site
    local = query(site, RESULTS)
    query(site, "UPDATE game_word SET difficulty = NULL, par = NULL, replays = NULL")
    start_workers(site, 2)
    runners = set()

    command = site.start("rank_words", "--language", "en")
    while command.poll() is None:
        runners |= {
            runner.split(":")[1]
            for (runner,) in query(site, "SELECT runner FROM solver_piece")
            if runner
        }
        time.sleep(0.02)

    assert command.returncode == 0 and query(site, RESULTS) == local
    assert len(runners) == 2 and str(command.pid) not in runners


def test_with_no_worker_rank_words_says_so_and_local_overrides(site):
    done = site.run("rank_words", "--language", "ru", check=False)

    assert done.returncode == 1 and "No Celery worker is alive" in done.stderr
    assert site.run("rank_words", "--language", "ru", "--local").stdout


def test_a_worker_with_no_redis_url_says_so(site):
    del site.env["REDIS_URL"]

    assert start_worker(site).wait(60) == 1
    assert "needs REDIS_URL" in site.log.read_text() and "Traceback" not in site.log.read_text()


def test_workers_killed_in_mid_task_leave_nothing_half_written(site, session):
    log_in(session, site.serve())
    before = query(site, RESULTS)
    add_target(session, site, "zzyzx")

    site.env["TEST_ENDLESS"] = "zzyzx"
    worker = start_worker(site)
    wait_until(lambda: "Searching for ever" in site.log.read_text())
    kill(worker)
    del site.env["TEST_ENDLESS"]
    with stalled_at(site, "UPDATE OF result ON solver_piece WHEN new.name = 'optimal'") as stalled:
        worker = start_worker(site)
        wait_until(stalled)
        kill(worker)

    assert query(site, "SELECT name FROM solver_piece WHERE lease IS NOT NULL") == [("optimal",)]
    assert query(site, RESULTS) == [*before, ("zzyzx", None, None, None)]
    start_worker(site)
    wait_until(lambda: is_idle(site))
    assert is_ranked(site, "zzyzx")


def test_an_edit_during_a_job_is_not_overwritten(site, session):
    log_in(session, site.serve())
    add_target(session, site, "zzyzx")
    hold = "UPDATE solver_piece SET lease = datetime('now', ?) WHERE name = 'optimal'"
    query(site, hold, "+30 minutes")  # as a slow worker would, so the job stays open
    start_worker(site)
    undone = "SELECT name FROM solver_piece WHERE fingerprint = ''"
    wait_until(lambda: query(site, undone) == [("optimal",)])

    add_target(session, site, "qwert")

    query(site, hold, "-1 minute")
    wait_until(lambda: is_idle(site))
    assert len(query(site, "SELECT 1 FROM solver_rankingjob WHERE language = 'en'")) == 2
    stored = query(site, RESULTS)
    site.run("rank_words", "--language", "en", "--local")
    assert is_ranked(site, "qwert") and query(site, RESULTS) == stored


@pytest.mark.parametrize(("fail", "recover"), [("stop", "start"), ("freeze", "thaw")])
def test_an_outage_of_redis_only_delays_the_ranking(site, session, redis, fail, recover):
    log_in(session, site.serve())
    start_workers(site, 1)
    getattr(redis, fail)()

    response = add_target(session, site, "zzyzx")

    assert "added successfully" in response.text
    wait_until(lambda: "Redis does not answer" in session.get(f"{site.url}/admin/").text)
    wait_until(lambda: site.ask("/api/validate/zzyzx").json["valid"])
    assert site.answer(site.ask("/api/daily").json["wordId"]) and not is_ranked(site, "zzyzx")
    getattr(redis, recover)()
    wait_until(lambda: is_ranked(site, "zzyzx"))


def test_with_no_redis_the_servers_child_gives_the_same_result(site):
    del site.env["REDIS_URL"]
    site.serve().import_words("word,status\nzzyzx,target\n")

    wait_until(lambda: is_idle(site))

    stored = query(site, RESULTS)
    site.run("rank_words", "--language", "en")
    assert is_ranked(site, "zzyzx") and query(site, RESULTS) == stored


def test_a_database_number_may_be_an_option(site, redis):
    site.env["REDIS_URL"] = f"redis://127.0.0.1:{redis.port}?db=2"
    start_workers(site, 1)

    assert site.run("rank_words", "--language", "en").stdout


def test_a_wrong_password_or_certificate_is_named(site, tmp_path):
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out own.pem"
    subprocess.run([need("openssl"), *make.split()], cwd=tmp_path, capture_output=True, check=True)
    port = free_port()
    options = f"--tls-port {port} --tls-cert-file own.pem --tls-key-file key.pem"
    redis = Redis(tmp_path, *f"{options} --tls-auth-clients no --requirepass sesame".split())
    trusting = f"ssl_ca_certs={tmp_path}/own.pem"

    try:
        for url, outcome in {
            f"redis://:wrong@127.0.0.1:{redis.port}": "refuses the user or password",
            f"rediss://:sesame@localhost:{port}": "is not trusted",
            f"rediss://:sesame@127.0.0.1:{port}?{trusting}": "is not trusted",  # another's name
            f"rediss://:wrong@localhost:{port}?{trusting}": "refuses the user or password",
            f"rediss://:wrong@127.0.0.1:{port}?ssl_cert_reqs=none": "refuses the user or password",
        }.items():
            site.env["REDIS_URL"] = url
            failure = site.run("rank_words", "--language", "en", check=False).stderr
            assert outcome in failure and failure.strip().count("\n") == 0
        site.env["REDIS_URL"] = f"rediss://:sesame@localhost:{port}/1?{trusting}"
        start_workers(site, 1)
        assert site.run("rank_words", "--language", "en").stdout
    finally:
        redis.stop()
