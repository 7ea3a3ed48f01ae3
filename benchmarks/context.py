"""What the benchmarks share: their options, word lists and a prepared site."""

import csv
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.banks import languages
from solver.engine.vocabulary import Vocabulary
from tests.sites import Site

ROOTS = {"en": "/", "ru": "/ru/"}


def shipped(code: str) -> Vocabulary:
    config = languages.get(code).config
    with (languages.FOLDER / code / "words.csv").open(encoding="utf-8") as file:
        rows = {config.normalise(row["word"]): row for row in csv.DictReader(file)}
    targets = tuple(word for word, row in rows.items() if row["status"] == "target")
    ranks = {
        word: int(row["rank"] or 0) or None
        for word, row in rows.items()
        if row["status"] != "hidden"
    }
    return Vocabulary(config, targets, ranks)


@dataclass
class Context:
    folder: Path
    classic: Path | None  # holds classic-targets.txt and classic-guesses.txt
    doddle: Path | None  # a Python that has doddle
    selby: Path | None  # Alex Selby's program, built

    @cached_property
    def prepared(self) -> Site:
        site = self.empty_site()
        site.run("prepare")
        return site

    @cached_property
    def lists(self) -> tuple[Path, Path]:
        """The classic targets and guesses if they were given, or else our English ones."""
        if self.classic:
            return self.classic / "classic-targets.txt", self.classic / "classic-guesses.txt"
        english = shipped("en")
        paths = self.folder / "targets", self.folder / "guesses"
        for path, words in zip(paths, (english.targets, english.ranks), strict=True):
            path.write_text("\n".join(words))
        return paths

    def empty_site(self) -> Site:
        return Site(Path(tempfile.mkdtemp(dir=self.folder)), WORDLE_BACKUPS="off")

    def site(self, **settings: str) -> Site:
        return Site(Path(tempfile.mkdtemp(dir=self.folder)), self.prepared, **settings)
