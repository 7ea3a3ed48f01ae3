"""What an edit in the admin costs the maintainer, and when players see it."""

from functools import partial
from urllib.parse import urlencode

from benchmarks.commands import seconds
from benchmarks.context import Context
from benchmarks.report import show
from tests.services import Redis
from tests.sites import PASSWORD, Reply, Site, wait_until

TOKEN = "a" * 32  # any CSRF token will do, if the cookie and the form agree


def submit(site: Site, path: str, cookie: str, **fields: str) -> Reply:
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": f"csrftoken={TOKEN}; {cookie}",
    }
    reply = site.ask(path, urlencode(fields | {"csrfmiddlewaretoken": TOKEN}).encode(), headers)
    if reply.status != 302:
        raise RuntimeError(f"{path} answered {reply.status}")
    return reply


def log_in(site: Site) -> str:
    """Returns the session's cookie."""
    login = submit(site, "/admin/login/", "", username="admin", password=PASSWORD)
    cookies = [cookie.partition(";")[0] for cookie in login.headers.get_all("Set-Cookie", [])]
    return next(cookie for cookie in cookies if cookie.startswith("sessionid"))


def saves(context: Context) -> None:
    """adding a target in the admin, worst of five"""
    redis = Redis(context.folder)
    try:
        with context.site(REDIS_URL=redis.url, WORDLE_THROTTLE="off") as site:
            site.add_admin()
            session = log_in(site.serve())

            def add(word: str) -> tuple[float, float]:
                fields = {"language": "en", "spelling": word, "status": "target"}
                save = partial(submit, site, "/admin/curation/target/add/", session, **fields)
                site.ask(f"/api/validate/{word}")  # so that the snapshot has just been checked
                saved = seconds(save)
                waited = seconds(
                    lambda: wait_until(lambda: site.ask(f"/api/validate/{word}").json["valid"])
                )
                return saved, waited

            delays: list[float] = []
            for state, change in (
                ("running", redis.thaw),
                ("frozen", redis.freeze),
                ("stopped", redis.stop),
            ):
                change()
                times, waits = zip(
                    *(add(f"zzz{state[0]}{letter}") for letter in "abcde"), strict=True
                )
                show(f"The save, with Redis {state}", max(times), "s")
                delays += waits
            show("From then until players see it", max(delays), "s")
    finally:
        redis.stop()
