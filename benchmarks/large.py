"""A bank ten times the size of the English one."""

import random

from benchmarks.context import Context, shipped
from benchmarks.report import cost_of, show

UNDO = """
import time; from curation.models import Change; from curation.undo import undo
start = time.process_time(); undo(Change.objects.last(), "benchmark")
print(time.process_time() - start)
"""
HISTORY = """
from django.db import connection; from curation.models import Change
for _ in range(7):
    change = Change.objects.create(language="en", summary="padding")
    connection.cursor().execute(
        "INSERT INTO curation_entry (change_id, kind, key, before, after) SELECT %s, kind, key, "
        "'{}', '{\\"reviewed\\": true}' FROM curation_entry WHERE change_id = 1", [change.pk])
"""


def tenfold(context: Context) -> None:
    """20,000 targets and 130,000 guesses, spliced from English words: import, ranking and undo"""
    english, chance = shipped("en"), random.Random(0)
    real, words = sorted(english.ranks), set[str]()
    while len(words) < 150_000 - len(real):
        cut, (first, second) = chance.randint(1, 4), chance.sample(real, 2)
        if (word := first[:cut] + second[cut:]) not in english.ranks:
            words.add(word)
    targets = set(chance.sample(sorted(words), 20_000 - len(english.targets)))
    file = context.folder / "tenfold.csv"
    rows = (f"{word},{'target' if word in targets else 'guess'}\n" for word in sorted(words))
    file.write_text("word,status\n" + "".join(rows))

    with context.site() as site:
        imported = cost_of(*site.program, "import_words", file, "--language", "en", env=site.env)
        show("Import: CPU", imported.cpu, "s")
        show("Import: memory", imported.memory, "MB")
        ranked = cost_of(*site.program, "rank_words", "--language", "en", env=site.env)
        show("Ranking: CPU", ranked.cpu, "s")
        show("Ranking: memory", ranked.memory, "MB", most=1000)
        site.run("shell", "-c", HISTORY)
        undone = cost_of(*site.program, "shell", "-v0", "-c", UNDO, env=site.env)
        print("  Undoing the import, under a million later entries of history:")
        show("Its CPU over the import's", undone.cpu / imported.cpu, "x", most=1.1)
        show("Its memory over the import's", undone.memory / imported.memory, "x", most=1.1)
