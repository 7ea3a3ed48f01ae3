"""Loads a ready-made bank's words, and updates them on an upgrade around the owner's edits."""

import csv
import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings

from curation.history.journal import Values
from game.banks.config import BankConfig
from game.models import Bank, Status, Word
from game.models.word_batch import WordBatch
from radar.models import RadarWord


def outdated() -> list[BankConfig]:
    """The ready-made banks that do not yet have this release's words."""
    banks = Bank.objects.filter(ready_made=True)
    return [bank.config for bank in banks if bank.shipped != _fingerprint(bank.config)]


def load(config: BankConfig) -> None:
    with _file(config, "words.csv").open(encoding="utf-8", newline="") as file:
        words = {row["word"]: _values(row) for row in csv.DictReader(file)}
    active = {"status": RadarWord.Status.ACTIVE}
    radar_words = dict.fromkeys(radar_spellings(config), active)
    with Bank.objects.locked(config):
        _merge(Word, config, words, listed_status=Status.TARGET, dropped_status=Status.GUESS)
        _merge(
            RadarWord,
            config,
            radar_words,
            listed_status=RadarWord.Status.ACTIVE,
            dropped_status=RadarWord.Status.REJECTED,
        )
        Bank.objects.bump_revision(config, shipped=_fingerprint(config))


def _values(row: dict[str, str]) -> Values:
    values: Values = {"status": row["status"], "rank": int(row["rank"]) if row["rank"] else None}
    # A demoted word keeps its hint, for the days and games that still have it as their answer.
    if row["hint"] or row["status"] == Status.TARGET:
        values["hint"] = row["hint"]
    return values


def _merge(
    model: type[Any],
    config: BankConfig,
    shipped: dict[str, Values],
    *,
    listed_status: str,
    dropped_status: str,
) -> None:
    """Saves the shipped values, except in the fields that the maintainer has edited.

    A word with `listed_status` that is no longer shipped gets `dropped_status`.
    """
    stored = {word.text: word for word in model.objects.of(config).order_by()}
    wanted = {
        text: {"status": dropped_status}
        for text, word in stored.items()
        if word.status == listed_status
    }
    for spelling, values in shipped.items():
        wanted[config.normalise(spelling)] = values | {"spelling": spelling}

    batch = WordBatch(model, config)
    for text, values in wanted.items():
        word = stored.get(text) or model(language=config.code)
        own_fields = word.own_fields.split()
        changes = {
            name: value
            for name, value in values.items()
            if name not in own_fields and getattr(word, name) != value
        }
        if changes:
            for name, value in changes.items():
                setattr(word, name, value)
            batch.add(word, claim=False)
    batch.save()


def radar_spellings(config: BankConfig) -> list[str]:
    """The language's Radar words, if it has any: commonest first within each length."""
    file = _file(config, "radar.txt")
    return file.read_text(encoding="utf-8").split() if file.exists() else []


def _file(config: BankConfig, name: str) -> Path:
    return Path(settings.SHIPPED_WORDS_DIR, config.dictionary, name)


def _fingerprint(config: BankConfig) -> str:
    files = [_file(config, name) for name in ("words.csv", "radar.txt")]
    content = b"".join(file.read_bytes() for file in files if file.exists())
    return hashlib.sha256(content).hexdigest()
