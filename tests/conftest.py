import csv
import signal

import pytest

from game.banks import languages
from tests.banks import prepared_site
from tests.sites import Site

# A background job ignores Ctrl-C, and would hand that on to the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def shipped():
    """The shipped banks: by language, each normalised word's row."""
    banks = {}
    for code, language in languages.known().items():
        with (languages.FOLDER / code / "words.csv").open(encoding="utf-8") as file:
            banks[code] = {
                language.config.normalise(row["word"]): row for row in csv.DictReader(file)
            }
    return banks


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory, worker_id):
    """One for all the test processes of a run."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def prepared(common_folder):
    """A data folder to copy, with a twentieth of the words."""
    return prepared_site(common_folder / "small", small=True)


@pytest.fixture(scope="session")
def prepared_in_full(common_folder):
    return prepared_site(common_folder / "full", small=False)


@pytest.fixture
def site(tmp_path, prepared):
    """A small site of the test's own, prepared and not yet served."""
    with Site(tmp_path, prepared) as site:
        yield site


@pytest.fixture
def full_site(tmp_path, prepared_in_full):
    """The same with all the shipped words, for tests of those, or that need a long ranking."""
    with Site(tmp_path / "full", prepared_in_full) as site:
        yield site


@pytest.fixture(scope="session")
def live(tmp_path_factory, prepared_in_full):
    """A running site with all the shipped words, for tests that change nothing on it."""
    with Site(tmp_path_factory.mktemp("live"), prepared_in_full, WORDLE_THROTTLE="off") as site:
        yield site.serve()
        assert "Traceback" not in site.log.read_text()
