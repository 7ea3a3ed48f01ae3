"""Rebuilds the shipped word lists: see docs/word-lists.md."""

import argparse
import csv
import sys
from pathlib import Path

from curation.builder import assemble, english, frequency_lists, russian
from curation.builder.editorial import Editorial
from game.banks import languages

# The languages that have sources with grammar. The others are built from frequency lists.
SOURCES = {"en": english.read, "ru": russian.read}


def build(code: str, folder: Path) -> list[str]:
    """Writes a language's word files into its folder, and returns the problems in them."""
    language = languages.get(code)
    config, editorial = language.config, Editorial.read(language.config)
    folder.mkdir(parents=True, exist_ok=True)
    if code in SOURCES:
        source = SOURCES[code]()
        lines = assemble.word_bank(config, source, editorial)
        _write_list(folder / "radar.txt", assemble.radar_words(config, source, editorial, lines))
    else:
        lines, further_guesses = frequency_lists.build(language, editorial)
        _write_list(folder / "guesses.txt", further_guesses)
    with (folder / "words.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([assemble.Line._fields, *lines])
    return [f"{code}: {problem}" for problem in assemble.problems(config, lines, editorial)]


def _write_list(path: Path, words: list[str]) -> None:
    path.write_bytes("".join(f"{word}\n" for word in words).encode())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m curation.builder", description=__doc__)
    known = list(languages.known())
    parser.add_argument("--language", choices=known)
    parser.add_argument("--out", type=Path, default=Path("fixtures"))
    options = parser.parse_args()
    codes = [options.language] if options.language else known
    try:
        problems = [problem for code in codes for problem in build(code, options.out / code)]
    except OSError as error:
        sys.exit(f"{error}. docs/word-lists.md lists the sources to install.")
    sys.exit("\n".join(problems) or 0)


main()
