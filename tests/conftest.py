import csv

import pytest

from game.languages import LANGUAGES
from tests.sites import ROOT, Site


@pytest.fixture(scope="session")
def shipped():
    """The shipped banks: by language, each normalised word's row."""
    banks = {}
    for code, language in LANGUAGES.items():
        with (ROOT / "fixtures" / f"{code}.csv").open(encoding="utf-8") as file:
            banks[code] = {language.normalise(row["word"]): row for row in csv.DictReader(file)}
    return banks


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    """A data folder to copy, since preparing one takes seconds."""
    site = Site(tmp_path_factory.mktemp("prepared"))
    site.add_admin()
    return site


@pytest.fixture
def site(tmp_path, prepared):
    """A prepared site of the test's own, not yet served."""
    with Site(tmp_path, prepared) as site:
        yield site


@pytest.fixture(scope="session")
def live(tmp_path_factory, prepared):
    """A running site, for tests that change nothing on it."""
    with Site(tmp_path_factory.mktemp("live"), prepared, WORDLE_THROTTLE="off") as site:
        yield site.serve()
        assert "Traceback" not in site.log.read_text()
