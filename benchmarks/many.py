"""Fifty small banks that are like English, as at a school with one for each class."""

import time
from random import Random
from statistics import median

import psutil

from benchmarks.commands import seconds
from benchmarks.context import Context, shipped
from benchmarks.edits import log_in, submit
from benchmarks.report import show
from tests.sites import Site, wait_until

BANKS = 50
WORDS = 40
IDLE = 30  # seconds
ADD = """
from django.core.management import call_command
for n in range({banks}):
    options = f"--name=Class {{n}}", f"--targets={{n}}.txt", "--like=en"
    call_command("add_bank", f"class{{n}}", *options)
"""


def fifty_banks(context: Context) -> None:
    """fifty banks of forty words, each played and reviewed once, against none"""
    with (
        context.site(WORDLE_THROTTLE="off") as plain,
        context.site(WORDLE_THROTTLE="off") as school,
    ):
        targets = shipped("en").targets
        random = Random(0)
        for n in range(BANKS):
            (school.folder / f"{n}.txt").write_text("\n".join(random.sample(targets, WORDS)))
        school.run("shell", "-c", ADD.format(banks=BANKS))
        school.run("prepare")
        sessions = {}
        for site in plain, school:
            site.add_admin()
            sessions[site] = log_in(site.serve())
            for code in site.ask("/healthz").json["languages"]:
                _play(site, f"/{code}/")

        time.sleep(10)  # until the background tasks of the start are done
        servers = [psutil.Process(site.server.pid) for site in sessions]
        before = [sum(server.cpu_times()[:2]) for server in servers]
        time.sleep(IDLE)
        cpu = [
            100 * (sum(s.cpu_times()[:2]) - b) / IDLE for s, b in zip(servers, before, strict=True)
        ]
        _compare("Idle CPU", cpu, "%", most=2)
        _compare("Memory", [server.memory_info().rss / 2**20 for server in servers], "MB", most=1.3)
        rounds = [
            [_time_admin_front_page(site, cookie) for site, cookie in sessions.items()]
            for _ in range(9)
        ]
        _compare("The desk", [median(times) for times in zip(*rounds, strict=True)], "s", most=3)
        waits = [_edit(school, sessions[school], f"zzzz{letter}") for letter in "abcde"]
        show("From an edit of English until the last bank has it, worst of five", max(waits), "s")


def _play(site: Site, root: str) -> None:
    site.ask(root)
    word_id = site.ask(f"{root}api/daily").json["wordId"]
    guesses = dict.fromkeys(["слово" if root == "/ru/" else "first", site.answer(word_id, root)])
    if site.ask(f"{root}api/review", {"wordId": word_id, "guesses": [*guesses]}).status != 200:
        raise RuntimeError(f"{root} gave no review")


def _time_admin_front_page(site: Site, cookie: str) -> float:
    return seconds(lambda: site.ask("/admin/", headers={"Cookie": cookie}))


def _edit(site: Site, cookie: str, word: str) -> float:
    submit(
        site, "/admin/curation/target/add/", cookie, language="en", spelling=word, status="guess"
    )
    path = f"/class{BANKS - 1}/api/validate/{word}"
    return seconds(lambda: wait_until(lambda: site.ask(path).json["valid"]))


def _compare(name: str, values: list[float], unit: str, most: float) -> None:
    show(f"{name}, with none", values[0], unit)
    show(f"{name}, with fifty: that times", values[1] / values[0], "x", most=most)
