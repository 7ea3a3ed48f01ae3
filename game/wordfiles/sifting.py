"""Sets aside what cannot hold a five-letter word, so that a whole dictionary fits the row limit."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import Any

from game.wordfiles.tables import TOP
from game.wordfiles.text import is_json

_SIGN = r"(?:[^\W\d_]|['’](?<=\w.)(?=\w))"  # a letter, or an apostrophe between two
FIVE = re.compile(rf"(?<![^\W\d_]){_SIGN}{{5}}(?![^\W\d_])")


def sift(text: str) -> str:
    """Lines keep their numbers, and the first ones stay, since they may name the columns."""
    text = unicodedata.normalize("NFC", text)
    if is_json(text):
        with suppress(ValueError, RecursionError):  # the reader says what is wrong
            return json.dumps(_sift_json(json.loads(text)))
        return text
    lines = text.splitlines()
    return "\n".join(line if n < TOP or FIVE.search(line) else "" for n, line in enumerate(lines))


def _sift_json(data: Any) -> Any:
    if isinstance(data, list):
        texts = (str([*item.values()] if isinstance(item, dict) else item) for item in data)
        return [data[n] for n, text in enumerate(texts) if n < TOP or FIVE.search(text)]
    if isinstance(data, dict):
        wanted = (key for key in data if isinstance(data[key], list) or FIVE.search(key))
        return {key: _sift_json(data[key]) for key in wanted}
    return data
