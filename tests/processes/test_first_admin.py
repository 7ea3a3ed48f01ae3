"""A new site's first superuser, with no terminal."""

import re
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import requests

from tests.processes.helpers import query
from tests.sites import PASSWORD, ROOT, is_listening, kill, wait_until
from wordle_site import __version__


@pytest.fixture
def new(site):
    run(site, "DELETE FROM auth_user")
    return site


def run(site, statement):
    with closing(sqlite3.connect(site.data / "fivefold.sqlite3")) as database, database:
        database.execute(statement)


def users(site):
    return query(site, "SELECT username, is_superuser FROM auth_user")


def link_of(site):
    found = wait_until(lambda: re.findall(r"/admin/first/\S+", site.log.read_text()))
    return site.url + found[-1]


def claim(link, name):
    with requests.Session() as session:
        session.get(link.partition("first/")[0])
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return session.post(link, form | {"csrfmiddlewaretoken": session.cookies["csrftoken"]})


def test_the_link_makes_one_admin_and_no_other_link_makes_any(new):
    link = link_of(new.serve())
    login = new.ask("/admin/login/").body.decode()
    assert "docker compose logs" in login and link.split("/")[-2] not in login
    assert claim(f"{link[:-4]}/", "thief").status_code == 404 and not users(new)

    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(claim, [link] * 4, "abcd"))

    (desk,) = (reply.text for reply in replies if reply.ok)
    assert len(users(new)) == 1 and f"Fivefold {__version__}" in desk and "Add a word bank" in desk
    assert f"Fivefold {__version__} is at" in new.log.read_text()
    assert b"no admin yet" not in new.ask("/admin/login/").body


def test_the_link_outlasts_a_restart_and_dies_for_good_with_any_superuser(new):
    link = link_of(new.serve())
    kill(new.server)
    new.serve()
    assert new.ask(link.removeprefix(new.url)).status == 200

    new.add_admin()
    run(new, "DELETE FROM auth_user")

    assert claim(link, "late").status_code == 404 and not users(new)


def test_the_variables_make_one_under_any_server_and_never_change_a_user(new):
    new.env |= {"DJANGO_SUPERUSER_USERNAME": "owner", "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    gunicorn = "-m", "gunicorn", "wordle_site.wsgi", "--workers", 2, "--bind", new.url[7:]
    new.server = new.spawn(sys.executable, *gunicorn, cwd=ROOT)
    kill(new.await_server().server)
    wait_until(lambda: not is_listening(new.port))
    before = query(new, "SELECT * FROM auth_user")

    new.env["DJANGO_SUPERUSER_PASSWORD"] = "another-horse-battery"
    new.serve()

    assert users(new) == [("owner", 1)] and query(new, "SELECT * FROM auth_user") == before
    assert "/admin/first/" not in new.log.read_text()


def test_the_variables_promote_nobody(new):
    new.add_admin()
    run(new, "UPDATE auth_user SET is_superuser = 0")
    new.env["DJANGO_SUPERUSER_USERNAME"] = "admin"

    assert link_of(new.serve()) and users(new) == [("admin", 0)]
    assert "DJANGO_SUPERUSER_USERNAME made no user" in new.log.read_text()


@pytest.mark.parametrize("change", ["is_active = 0", "is_staff = 0", "password = '!'"])
def test_a_site_whose_superuser_cannot_log_in_prints_the_link(site, change):
    run(site, f"UPDATE auth_user SET {change}")

    assert "Add a word bank" in claim(link_of(site.serve()), "rescuer").text


def test_a_password_that_compose_has_cut_short_makes_nobody(new):
    new.env |= {"DJANGO_SUPERUSER_USERNAME": "owner", "DJANGO_SUPERUSER_PASSWORD": "Tr0ub"}

    assert link_of(new.serve()) and not users(new)
    assert re.search("made no user.*too short.*single quotes", new.log.read_text())
