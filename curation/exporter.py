"""A word bank as a file."""

from game.languages import Language
from game.models import Word
from game.wordfiles import writing

FORMATS = {"csv": writing.as_csv, "json": writing.as_json}


def export(language: Language, form: str) -> str:
    records = Word.objects.of(language).values_list("spelling", "status", "hint", "rank")
    # Sorted here, since each database has its own idea of alphabetical order.
    return FORMATS[form](sorted(records, key=lambda record: language.normalise(record[0])))
