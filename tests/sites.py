"""A real site in its own processes, for tests and benchmarks."""

import http.client
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, Self

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
CELERY = [sys.executable, "-m", "celery"]
PASSWORD = "correct-horse-battery"

Process = subprocess.Popen[Any]

# Below the ports that the system hands out, and apart from those of other test processes.
_PORTS = itertools.cycle(range(10_000 + os.getpid() % 100, 30_000, 100))


def free_port() -> int:
    return next(port for port in _PORTS if not is_listening(port))


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition: Callable[[], Any], seconds: float = 90, every: float = 0.05) -> Any:
    """The limit only ends a test that hangs."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still not so after {seconds} s")
        time.sleep(every)
    return value


def kill(process: Process, how: int = signal.SIGKILL) -> None:
    """Signals a process that was started in a session of its own, and its children."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, how)
    if how in (signal.SIGKILL, signal.SIGTERM):
        process.wait()


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


def ask(
    connection: http.client.HTTPConnection,
    path: str,
    body: Any = None,
    headers: dict[str, str] | None = None,
) -> Reply:
    """A body makes it a POST."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    sent = {} if data is None else {"Content-Type": "application/json"}
    with closing(connection):
        connection.request("GET" if data is None else "POST", path, data, sent | (headers or {}))
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


class Site:
    def __init__(self, folder: Path, copy_of: "Site | None" = None, **settings: str) -> None:
        self.folder, self.data = folder, folder / "data"
        folder.mkdir(parents=True, exist_ok=True)
        if copy_of:
            shutil.copytree(copy_of.data, self.data)
        # With the last one, every process would compile the source again.
        own = ("WORDLE_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
        inherited = {name: v for name, v in os.environ.items() if not name.startswith(own)}
        self.settings: dict[str, str] = (copy_of.settings if copy_of else {}) | settings
        self.env = inherited | {"WORDLE_DATA_DIR": str(self.data)} | self.settings
        self.program = MANAGE
        self.log = folder / "output.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.processes: list[Process] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for process in self.processes:
            kill(process)

    def run(self, *args: object, check: bool = True) -> subprocess.CompletedProcess[str]:
        with TemporaryDirectory() as folder:
            logs = Path(folder, "output"), Path(folder, "errors")
            process = self._launch(self.program, args, self.folder, *logs)
            try:
                code = process.wait(900)
            except BaseException:
                kill(process)
                raise
            output, errors = (log.read_text(encoding="utf-8") for log in logs)
        if check and code:
            raise RuntimeError(f"{args} failed: {errors}")
        return subprocess.CompletedProcess(list(map(str, args)), code, output, errors)

    def spawn(self, *command: object, cwd: Path | None = None) -> Process:
        self.processes.append(self._launch([], command, cwd or self.folder, self.log, self.log))
        return self.processes[-1]

    def start(self, *args: object) -> Process:
        self.processes.append(self._launch(self.program, args, self.folder, self.log, self.log))
        return self.processes[-1]

    def _launch(
        self, program: list[str], args: Sequence[object], cwd: Path, output: Path, errors: Path
    ) -> Process:
        command = [*program, *map(str, args)]
        with output.open("ab") as out, errors.open("ab") as err:
            return subprocess.Popen(
                command, env=self.env, cwd=cwd, stdout=out, stderr=err, start_new_session=True
            )

    def serve(self, *args: str) -> Self:
        self.server = self.start("serve", "--port", self.port, *args)
        return self.await_server()

    def await_server(self) -> Self:
        wait_until(lambda: is_listening(self.port) or self.server.poll() is not None, every=0.01)
        try:
            self.ask("/")
        except OSError:
            raise RuntimeError(self.log.read_text()) from None
        return self

    def ask(self, path: str, body: Any = None, headers: dict[str, str] | None = None) -> Reply:
        return ask(
            http.client.HTTPConnection("127.0.0.1", self.port, timeout=120), path, body, headers
        )

    def answer(self, word_id: int, root: str = "/") -> str:
        """As any player can learn it: by claiming a sixth try."""
        guess = "слово" if root == "/ru/" else "first"
        reply = self.ask(f"{root}api/guess", {"wordId": word_id, "guess": guess, "tryNo": 6})
        return str(reply.json["word"])

    def import_words(self, text: str, language: str = "en") -> None:
        (self.folder / "words.csv").write_text(text, encoding="utf-8")
        self.run("import_words", "words.csv", "--language", language)

    def add_bank(self, code: str, words: list[str], *options: str) -> None:
        (self.folder / "answers.txt").write_text("\n".join(words), encoding="utf-8")
        self.run("add_bank", code, "--name", code.title(), "--targets", "answers.txt", *options)

    def add_admin(self) -> None:
        self.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
        self.run("createsuperuser", "--noinput", "--username", "admin", "--email", "")
