"""Rebuilds the shipped word lists: see docs/word-lists.md."""

import argparse
import csv
import sys
from pathlib import Path

from curation.builder import assemble, dictionaries, english, russian
from curation.builder.editorial import Editorial
from game.banks import packs
from game.banks.config import SHIPPED_BANKS

SOURCES = {"en": english.read, "ru": russian.read}
LEAST_COVERAGE = 0.9


def build(code: str, folder: Path) -> list[str]:
    """Writes a language's files, and returns the problems in them."""
    if code not in SOURCES:
        return build_dictionary(code, folder / "packs" / code)
    config = SHIPPED_BANKS[code]
    source, editorial = SOURCES[code](), Editorial.read(config)
    bank = assemble.word_bank(config, source, editorial)
    with (folder / f"{code}.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([assemble.Line._fields, *bank])
    radar = assemble.radar_words(config, source, editorial, bank)
    (folder / f"radar-{code}.txt").write_bytes("".join(f"{word}\n" for word in radar).encode())
    return list(assemble.problems(config, bank, editorial))


def build_dictionary(code: str, folder: Path) -> list[str]:
    words, coverage = dictionaries.build(packs.known()[code])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "words.txt").write_bytes("".join(f"{word}\n" for word in words).encode())
    print(f"{code}: {len(words):,} words, and {coverage:.1%} of the commonest", file=sys.stderr)
    return [f"{code} lacks too many common words."] if coverage < LEAST_COVERAGE else []


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m curation.builder", description=__doc__)
    known = [*SOURCES, *packs.known()]
    parser.add_argument("--language", choices=known)
    parser.add_argument("--out", type=Path, default=Path("fixtures"))
    options = parser.parse_args()
    codes = [options.language] if options.language else known
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        problems = [problem for code in codes for problem in build(code, options.out)]
    except OSError as error:
        sys.exit(f"{error}. docs/word-lists.md lists the sources to install.")
    sys.exit("\n".join(problems) or 0)


main()
