"""The words that the bot knows, commonest first, and the file that keeps them."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from game.banks.config import BankConfig
from game.wordfiles import limits, reading, writing
from game.wordfiles.atomic_write import replacing
from game.wordfiles.rows import Form
from game.wordfiles.text import WordFileError


class Dictionary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(dict.fromkeys(words))
        self.place = {word: place for place, word in enumerate(self.words)}
        self.edition = 0  # changes when a word comes or goes

    def learn(self, answer: str) -> None:
        """A new answer joins at the end, and a known one moves up a place."""
        place = self.place.get(answer)
        if place is None:
            self.place[answer] = len(self.words)
            self.words.append(answer)
            self.edition += 1
        elif place > 0:
            above = self.words[place - 1]
            self.words[place - 1 : place + 1] = answer, above
            self.place |= {answer: place - 1, above: place}

    def forget(self, word: str) -> None:
        self.words.remove(word)
        self.place = {word: place for place, word in enumerate(self.words)}
        self.edition += 1


class DictionaryFile:
    """Any word file. It is written back in its own format, as words alone."""

    def __init__(self, path: Path, config: BankConfig) -> None:
        self.path = path
        self.form: Form = "text"
        self.words: list[str] = []
        self.skipped = 0
        self.original: Path | None = None
        if not path.exists():
            return
        file = reading.read(limits.bytes_of(path), config)
        usable = (row for row in file.rows if row.status not in ("hidden", "rejected"))
        words = (config.normalise(row.word) for row in usable)
        self.words = [word for word in words if config.is_word(word)]
        self.form = file.form
        self.skipped = len(file.rows) - len(self.words)
        if file.rows and not self.words:
            raise WordFileError(f"It holds no five-letter {config.english_name} word.")
        if (
            self.skipped
            or file.ignored_keys
            or (file.layout and len(file.layout.columns) > 1)
            or file.comments
            or any(row.status or row.hint or row.rank or row.entry for row in file.rows)
        ):
            self.original = self._copy_aside()

    def save(self, dictionary: Dictionary) -> None:
        with replacing(self.path) as file:
            file.write(writing.bare_words(dictionary.words, self.form))

    def _copy_aside(self) -> Path:
        """Keeps what the first save would drop, and overwrites no earlier copy."""
        copy = self.path
        while copy.exists():
            copy = copy.with_name(f"{copy.name}.original")
        return Path(shutil.copy2(self.path, copy))
