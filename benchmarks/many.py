"""What many banks cost: fifty small ones, as at a school, and all twelve languages."""

import time
from random import Random
from statistics import median

import psutil

from benchmarks import pages
from benchmarks.commands import seconds
from benchmarks.context import Context, shipped
from benchmarks.edits import log_in, submit
from benchmarks.report import show
from game.banks import languages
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
        sessions = _compare_costs(plain, school, "fifty", cpu=2, memory=1.3, desk=3)
        waits = [_edit(school, sessions[school], f"zzzz{letter}") for letter in "abcde"]
        show("From an edit of English until the last bank has it, worst of five", max(waits), "s")


def twelve_languages(context: Context) -> None:
    """all twelve languages, each played and reviewed once, against the two of a new site"""
    with (
        context.site(WORDLE_THROTTLE="off") as plain,
        context.site(WORDLE_THROTTLE="off") as full,
    ):
        for code in sorted(languages.known().keys() - set(languages.FIRST)):
            full.run("add_bank", code, "--dictionary", code)
        _compare_costs(plain, full, "twelve", cpu=1.5, memory=2, desk=1.25)
        pages.show_first_visits(full, list(languages.known()))


def _compare_costs(
    plain: Site, larger: Site, name: str, *, cpu: float, memory: float, desk: float
) -> dict[Site, str]:
    """Serves both, with limits for the larger's figures over the other's. Returns their logins."""

    def compare(what: str, values: list[float], unit: str, most: float) -> None:
        show(f"{what}, on a new site", values[0], unit)
        show(f"{what}, with {name}: that times", values[1] / values[0], "x", most=most)

    larger.run("prepare")
    sessions = {}
    for site in plain, larger:
        site.add_admin()
        sessions[site] = log_in(site.serve())
        for code in site.ask("/healthz").json["languages"]:
            _play(site, f"/{code}/")

    time.sleep(10)  # until the background tasks of the start are done
    servers = [psutil.Process(site.server.pid) for site in sessions]
    before = [sum(server.cpu_times()[:2]) for server in servers]
    time.sleep(IDLE)
    after = [sum(server.cpu_times()[:2]) for server in servers]
    shares = [100 * (end - start) / IDLE for start, end in zip(before, after, strict=True)]
    compare("Idle CPU", shares, "%", cpu)
    compare("Memory", [server.memory_info().rss / 2**20 for server in servers], "MB", memory)
    rounds = [
        [_time_admin_front_page(site, cookie) for site, cookie in sessions.items()]
        for _ in range(9)
    ]
    compare("The desk", [median(times) for times in zip(*rounds, strict=True)], "s", desk)
    return sessions


def _play(site: Site, root: str) -> None:
    site.ask(root)
    word_id = site.ask(f"{root}api/daily").json["wordId"]
    answer = site.ask(f"{root}api/give-up", {"wordId": word_id}).json
    guesses = [row["guess"] for row in answer["replays"][0]["rows"]]
    if site.ask(f"{root}api/review", {"wordId": word_id, "guesses": guesses}).status != 200:
        raise RuntimeError(f"{root} gave no review")


def _time_admin_front_page(site: Site, cookie: str) -> float:
    return seconds(lambda: site.ask("/admin/", headers={"Cookie": cookie}))


def _edit(site: Site, cookie: str, word: str) -> float:
    submit(
        site, "/admin/curation/target/add/", cookie, language="en", spelling=word, status="guess"
    )
    path = f"/class{BANKS - 1}/api/validate/{word}"
    return seconds(lambda: wait_until(lambda: site.ask(path).json["valid"]))
