"""Real Redis and PostgreSQL servers, on loopback and in temporary folders."""

import itertools
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from tests.programs import IS_ROOT, need
from tests.sites import free_port, is_listening, kill, wait_until


class Redis:
    def __init__(self, folder: Path, *options: str) -> None:
        self.folder, self.port, self.options = folder, free_port(), options
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.start()

    def start(self) -> None:
        address = "--bind", "127.0.0.1", "--port", str(self.port)
        self.process = subprocess.Popen(
            [need("redis-server"), *address, "--save", "", *self.options],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        wait_until(lambda: is_listening(self.port))

    def stop(self) -> None:
        kill(self.process)

    def freeze(self) -> None:
        kill(self.process, signal.SIGSTOP)

    def thaw(self) -> None:
        kill(self.process, signal.SIGCONT)


class Postgres:
    def __init__(self) -> None:
        self.bin = Path(need("postgres")).resolve().parent
        self.folder, self.port = tempfile.mkdtemp(prefix="fivefold-postgres-"), free_port()
        self.numbers = itertools.count()
        if IS_ROOT:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
        self._run(
            "initdb",
            "-D",
            ".",
            "-U",
            "fivefold",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--locale=C.UTF-8",
            "-N",
        )
        self.start()

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k '' -F"
        self._run("pg_ctl", "-D", self.folder, "-l", "log", "-o", options, "start")

    def halt(self) -> None:
        self._run("pg_ctl", "-D", self.folder, "-m", "immediate", "stop")

    def stop(self) -> None:
        self.halt()
        shutil.rmtree(self.folder)

    def new_database(self) -> str:
        name = f"site{next(self.numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "fivefold", name)
        return f"postgres://fivefold@127.0.0.1:{self.port}/{name}"

    def _run(self, program: str, *args: str) -> None:
        subprocess.run(
            [self.bin / program, *args],
            cwd=self.folder,
            user="nobody" if IS_ROOT else None,
            stdout=subprocess.DEVNULL,
            check=True,
        )
