"""The committed, model-labelled decisions that correct the filters."""

import csv
from dataclasses import dataclass
from pathlib import Path

from game.banks.config import BankConfig

FOLDER = Path(__file__).parent / "editorial"


@dataclass(frozen=True)
class Editorial:
    """Words are normalised; `allow` and `added` also give their spellings."""

    allow: dict[str, str]
    added: dict[str, str]
    deny: set[str]
    hidden: set[str]
    unshown: set[str]
    radar_deny: set[str]
    hints: dict[str, str]
    hinted_spellings: dict[str, str]

    @classmethod
    def read(cls, config: BankConfig) -> "Editorial":
        def lines(name: str) -> list[str]:
            path = FOLDER / config.code / name  # a language has only the files that it needs
            return path.read_text(encoding="utf-8").splitlines() if path.exists() else []

        def words(name: str) -> dict[str, str]:
            spellings = [word for line in lines(name) for word in line.partition("#")[0].split()]
            return {config.normalise(word): word for word in spellings}

        hinted = list(csv.DictReader(lines("hints.csv")))
        return cls(
            allow=words("allow.txt"),
            added=words("added.txt"),
            deny=set(words("deny.txt")),
            hidden=set(words("hidden.txt")),
            unshown=set(words("unshown.txt")),
            radar_deny=set(words("radar-deny.txt")),
            hints={config.normalise(row["word"]): row["hint"] for row in hinted},
            hinted_spellings={config.normalise(row["word"]): row["word"] for row in hinted},
        )
