"""Long work goes to a child process, so that players never share the GIL with it."""

import atexit
import os
import subprocess
import sys
from pathlib import Path

from django.core.management import CommandError


def run(*args: object) -> str:
    """Runs one of the site's commands. Returns its last line of messages, or raises it."""
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "wordle_site", *map(str, args)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
        stderr=subprocess.PIPE,
        # With its own process group the child gets no Ctrl-C, and the server ends it. With its
        # own session, Linux would give it an equal share of the processor, whatever its priority.
        process_group=0 if os.name == "posix" else None,
    ) as child:
        atexit.register(child.terminate)
        if hasattr(os, "setpriority"):
            os.setpriority(os.PRIO_PROCESS, child.pid, 19)  # players come first
        _stdout, stderr = child.communicate()
        last_line = stderr.decode(errors="replace").strip().rpartition("\n")[2]
        atexit.unregister(child.terminate)
    if child.returncode:
        raise CommandError(
            last_line.removeprefix("CommandError: ")
            or f"`{args[0]}` was killed, perhaps for lack of memory."
        )
    return last_line
