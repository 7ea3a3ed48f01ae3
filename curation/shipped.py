"""Loads the shipped words, and follows later releases of them around the maintainer's edits."""

import csv
import hashlib
from pathlib import Path

from django.conf import settings

from curation.journal import Values
from game import schedule
from game.bulk import save_all
from game.languages import Language
from game.models import Bank, CuratedWord, Status, Word, new_id
from radar import word_pool
from radar.models import RadarWord


def is_loaded(language: Language) -> bool:
    return Bank.objects.filter(language=language.code, shipped=_fingerprint(language)).exists()


def load(language: Language) -> None:
    with _bank_file(language).open(encoding="utf-8", newline="") as file:
        words = {row["word"]: _values(row) for row in csv.DictReader(file)}
    active = {"status": RadarWord.Status.ACTIVE}
    radar_words = dict.fromkeys(word_pool.shipped_spellings(language), active)
    with Bank.objects.locked(language):
        columns = ["spelling", "status", "hint", "rank", "was_target"]
        _merge(Word, language, words, columns, dropped=(Status.TARGET, Status.GUESS))
        dropped = RadarWord.Status.ACTIVE, RadarWord.Status.REJECTED
        _merge(RadarWord, language, radar_words, ["spelling", "status"], dropped)
        schedule.unplayable_days(language).delete()
        Bank.objects.raise_revision(language, shipped=_fingerprint(language))


def _values(row: dict[str, str]) -> Values:
    values: Values = {"status": row["status"], "rank": int(row["rank"]) if row["rank"] else None}
    # A demoted word keeps its hint, for the days and games that still have it as their answer.
    if row["hint"] or row["status"] == Status.TARGET:
        values["hint"] = row["hint"]
    return values


def _merge(
    model: type[CuratedWord],
    language: Language,
    shipped: dict[str, Values],
    columns: list[str],
    dropped: tuple[str, str],
) -> None:
    """`dropped` is the change of status for the words that are no longer shipped."""
    words = model._default_manager.filter(language=language.code)
    stored: dict[str, Values] = {
        row["text"]: row for row in words.values("id", "text", "own_fields", *columns)
    }
    wanted = {t: {"status": dropped[1]} for t, row in stored.items() if row["status"] == dropped[0]}
    for spelling, values in shipped.items():
        wanted[language.normalise(spelling)] = values | {"spelling": spelling}

    rows = []
    for text, values in wanted.items():
        row = stored.get(text) or {"id": new_id(), "language": language.code, "text": text}
        own = row.get("own_fields", "").split()
        if news := {f: v for f, v in values.items() if f not in own and row.get(f) != v}:
            rows.append(row | model.implied_by(news))
    save_all(model, rows, updating=columns)


def _bank_file(language: Language) -> Path:
    folder: Path = settings.SHIPPED_WORDS_DIR
    return folder / f"{language.code}.csv"


def _fingerprint(language: Language) -> str:
    files = _bank_file(language), word_pool.shipped_file(language)
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
