import pytest
import requests

from tests.services import Postgres, Redis


@pytest.fixture
def session():
    with requests.Session() as session:
        session.trust_env = False
        yield session


@pytest.fixture
def redis(tmp_path):
    server = Redis(tmp_path)
    yield server
    server.stop()


@pytest.fixture(scope="package")
def postgres():
    server = Postgres()
    yield server
    server.stop()
