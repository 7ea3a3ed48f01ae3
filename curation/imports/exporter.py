"""Exports a bank's words as a file."""

from game.banks.config import BankConfig
from game.models import Status, Word
from game.wordfiles import writing

FORMATS = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def export(config: BankConfig, file_format: str) -> str | bytes:
    rows = Word.objects.of(config).values_list("spelling", "status", "hint", "rank", "entry")
    # Sorted here, since each database has its own idea of alphabetical order.
    records = sorted(
        map(writing.Record._make, rows), key=lambda record: config.normalise(record.word)
    )
    if file_format == "xlsx":
        return writing.as_xlsx(records)
    if file_format == "csv":
        return writing.as_csv(records)
    former = Word.objects.of(config).filter(status=Status.GUESS).exclude(target_since=None)
    demoted = set(former.values_list("spelling", flat=True))
    return writing.as_json(records, [record for record in records if record.word in demoted])
