"""Saving many words at once, with the rules that `save` applies to one."""

from typing import Any

from game.banks.config import BankConfig
from game.models import bulk
from game.models.curated import CuratedWord


class WordBatch:
    """New and changed words of one bank. It keeps rows and not instances, so a whole bank fits."""

    def __init__(self, model: type[CuratedWord], config: BankConfig) -> None:
        self.model = model
        self.config = config
        self.new: list[tuple[Any, ...]] = []
        self.updates = bulk.Updates(model)
        self.first_words: list[CuratedWord] = []  # up to two

    def add(self, word: CuratedWord, *, claim: bool = True) -> None:
        """With `claim`, its changes become the owner's own, which upgrades leave alone."""
        word.fill_derived_fields({self.config.code: self.config}, claim)
        if len(self.first_words) < 2:
            self.first_words.append(word)
        if word._state.adding:
            self.new.append(bulk.row_of(word))
        elif changes := word.changes():
            self.updates.add(word.pk, changes)

    def save(self) -> None:
        if not self.first_words:
            return
        if len(self.first_words) == 1:  # to check many would take far longer than to write them
            self.first_words[0].clean_fields(["language"])
        fields = {name for names in self.updates.rows for name in names}
        if self.new:
            fields.add("status")
        with self.model.changing([self.config.code], fields):
            if self.new:
                bulk.insert(self.model, self.new)
            self.updates.write()
            # Free the rows now, since leaving this block reads the whole bank into memory.
            self.new = []
            self.updates = bulk.Updates(self.model)
