"""Runs `manage.py` or Celery in a fork of a process that has imported the site already.

Importing is most of a command's time. A fork is still a process of its own, with its own
settings, signals and exit code.
"""

import atexit
import gc
import multiprocessing
import os
import runpy
import signal
import sys
from multiprocessing.connection import Connection
from pathlib import Path

from tests.deep_stacks import with_room

_server = multiprocessing.get_context("forkserver")
_server.set_forkserver_preload(["tests.loaded_site", __name__])


class Fork:
    """Behaves as a `subprocess.Popen` in a session of its own does."""

    def __init__(self, argv: list[str], env: dict[str, str], cwd: Path, *logs: Path) -> None:
        """`argv` is as for `python -m`. `logs` are the files for its output and for its errors."""
        ready, theirs = _server.Pipe(duplex=False)
        self._process = _server.Process(target=_run, args=(argv, env, cwd, logs, theirs))
        self._process.start()
        self.pid = self._process.pid or 0
        with ready:
            theirs.close()
            ready.poll(None)

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    def poll(self) -> int | None:
        return self.returncode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if self.returncode is None:
            raise TimeoutError(f"Process {self.pid} is still running after {timeout} s")
        return self.returncode

    def send_signal(self, number: int) -> None:
        os.kill(self.pid, number)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)


def _run(
    argv: list[str], env: dict[str, str], cwd: Path, logs: list[Path], ready: Connection
) -> None:
    from tests import loaded_site

    gc.freeze()
    os.setsid()
    ready.close()  # from now on, a signal to its session finds it
    for stream, log in zip((sys.stdout, sys.stderr), logs, strict=True):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), stream.fileno())
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:0] = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv, sys.dont_write_bytecode = argv, False
    if not loaded_site.take_settings():
        os.execv(sys.executable, [sys.executable, "-m", *argv])
    try:
        with_room(runpy.run_module, argv[0], None, "__main__")
    finally:
        atexit._run_exitfuncs()  # which multiprocessing leaves out
