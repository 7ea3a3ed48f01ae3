"""The site under Django's development server, and under a WSGI server that is not ours."""

import sys

import pytest

from tests.processes.helpers import log_in, query, submit
from tests.sites import ROOT, Site, wait_until


@pytest.mark.parametrize(
    "command",
    [
        [ROOT / "manage.py", "runserver", "127.0.0.1:{port}"],
        ["-m", "gunicorn", "wordle_site.wsgi", "-b127.0.0.1:{port}", "--workers=2"],
        ["-m", "gunicorn", "wordle_site.wsgi", "-b127.0.0.1:{port}", "--workers=2", "--preload"],
    ],
    ids=["runserver", "gunicorn", "gunicorn that forks late"],
)
def test_an_empty_folder_is_prepared_and_an_edit_is_ranked(tmp_path, prepared, session, command):
    with Site(tmp_path, HOME=str(tmp_path), **prepared.settings) as site:
        site.server = site.spawn(sys.executable, *(str(c).format(port=site.port) for c in command))

        assert site.await_server().answer(site.ask("/ru/api/daily").json["wordId"], "/ru/")
        site.add_admin()
        log_in(session, site)
        url = f"{site.url}/admin/curation/target/add/"
        submit(session, url, language="en", spelling="zzyzx", status="target")

        wait_until(lambda: query(site, "SELECT 1 FROM game_word WHERE text = 'zzyzx' AND par"))
        assert (b"URLconf" in site.ask("/nothing").body) == ("runserver" in command)
        assert "Traceback" not in site.log.read_text()
