"""Rebuilds the shipped word lists: see docs/word-lists.md."""

import argparse
import csv
import sys
from pathlib import Path

from curation.builder import assemble, english, russian
from curation.builder.editorial import Editorial
from game.languages import LANGUAGES

SOURCES = {"en": english.read, "ru": russian.read}


def build(code: str, folder: Path) -> list[str]:
    """Writes a language's files, and returns the problems in them."""
    language = LANGUAGES[code]
    source, editorial = SOURCES[code](), Editorial.read(language)
    bank = assemble.word_bank(language, source, editorial)
    with (folder / f"{code}.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([assemble.Line._fields, *bank])
    radar = assemble.radar_words(language, source, editorial, bank)
    (folder / f"radar-{code}.txt").write_bytes("".join(f"{word}\n" for word in radar).encode())
    return list(assemble.problems(language, bank, editorial))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m curation.builder", description=__doc__)
    parser.add_argument("--language", choices=SOURCES)
    parser.add_argument("--out", type=Path, default=Path("fixtures"))
    options = parser.parse_args()
    codes = [options.language] if options.language else SOURCES
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        problems = [problem for code in codes for problem in build(code, options.out)]
    except OSError as error:
        sys.exit(f"{error}. docs/word-lists.md lists the sources to install.")
    sys.exit("\n".join(problems) or 0)


main()
