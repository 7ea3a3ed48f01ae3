"""An xlsx or ODS workbook, as a table.

A small workbook can unpack to any size, and Calamine aborts its process when memory runs out.
So `workbook_reader` runs in a child process, which caps its own memory and time.
"""

import json
import subprocess
import sys
from pathlib import Path

from game.messages import gettext as _
from game.wordfiles.tables import Line
from game.wordfiles.text import WordFileError


def read(data: bytes) -> list[Line]:
    child = subprocess.run(
        [sys.executable, "-m", "game.wordfiles.workbook_reader"],
        cwd=Path(__file__).parents[2],
        input=data,
        capture_output=True,
    )
    if child.returncode:
        raise WordFileError(_("The workbook holds too much to read. Split it, or save it as CSV."))
    reply = json.loads(child.stdout)
    if "error" in reply:
        message, *values = reply["error"]
        raise WordFileError(_(message).format(**dict(*values)))
    return [Line(*line) for line in reply["lines"]]
