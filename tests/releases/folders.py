"""Unpacking a recorded data folder, with the small word lists that it was made from."""

import shutil
from pathlib import Path


def unpack(release: Path, folder: Path) -> Path:
    """Returns the folder of its word lists, laid out as today's are."""
    shutil.unpack_archive(release / "folder.zip", folder)
    words = folder / "fixtures"
    for file in list(words.glob("*.csv")):  # before each language had a folder
        code = file.stem
        (words / code).mkdir()
        file.rename(words / code / "words.csv")
        (words / f"radar-{code}.txt").rename(words / code / "radar.txt")
    return words
