"""Sets aside what cannot hold a five-letter word, so that a whole dictionary fits the row limit."""

import json
import re
from contextlib import suppress
from typing import Any

from game.banks.config import BankConfig
from game.wordfiles.headwords import STRESS_MARK
from game.wordfiles.tables import TOP
from game.wordfiles.text import is_json

_SIGN = r"(?:[^\W\d_]|['’](?<=\w.)(?=\w))"  # a letter, or an apostrophe between two
FIVE = re.compile(rf"(?<![^\W\d_]){_SIGN}{{5}}(?![^\W\d_])")


def sift(text: str, config: BankConfig) -> str:
    """Lines keep their numbers, and the first ones stay, since they may name the columns."""
    if is_json(text):
        with suppress(ValueError, RecursionError):  # the reader says what is wrong
            return json.dumps(_sift_json(json.loads(text), config))
        return text
    lines = enumerate(text.splitlines())
    return "\n".join(line if n < TOP or _has_five(line, config) else "" for n, line in lines)


def _sift_json(data: Any, config: BankConfig) -> Any:
    if isinstance(data, list):
        texts = (str([*item.values()] if isinstance(item, dict) else item) for item in data)
        return [data[n] for n, text in enumerate(texts) if n < TOP or _has_five(text, config)]
    if isinstance(data, dict):
        wanted = (key for key in data if isinstance(data[key], list) or _has_five(key, config))
        return {key: _sift_json(data[key], config) for key in wanted}
    return data


def _has_five(text: str, config: BankConfig) -> bool:
    return bool(FIVE.search(config.spell(text).replace(STRESS_MARK, "")))
