"""A bank ten times the size of the English one."""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.context import Context, shipped
from benchmarks.report import Cost, cost_of, show
from tests.sites import Site

UNDO = """
from curation.models import Change; from curation.history.undo import undo
undo(Change.objects.last(), "benchmark")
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
    english = shipped("en")
    random = Random(0)
    real = sorted(english.ranks)
    words: set[str] = set()
    while len(words) < 150_000 - len(real):
        cut = random.randint(1, 4)
        first, second = random.sample(real, 2)
        word = first[:cut] + second[cut:]
        if word not in english.ranks:
            words.add(word)
    targets = set(random.sample(sorted(words), 20_000 - len(english.targets)))
    file = context.folder / "tenfold.csv"
    rows = (f"{word},{'target' if word in targets else 'guess'}\n" for word in sorted(words))
    file.write_text("word,status\n" + "".join(rows))

    importing = "import_words", file, "--language", "en"
    with context.site() as site:
        site.run(*importing)
        ranked = cost_of(*site.program, "rank_words", "--language", "en", env=site.env)
        show("Ranking: CPU", ranked.cpu, "s")
        show("Ranking: memory", ranked.memory, "MB", most=500)
        site.run("shell", "-c", HISTORY)
        rounds = [
            (_on_copy(context.prepared, *importing), _on_copy(site, "shell", "-c", UNDO))
            for _ in range(5)
        ]
    show("Import: CPU", median(imported.cpu for imported, _ in rounds), "s")
    show("Import: memory", median(imported.memory for imported, _ in rounds), "MB")
    print("  Undoing it, under a million later entries of history, in 5 alternating rounds:")
    show(
        "Its CPU over the import's",
        median(undone.cpu / imported.cpu for imported, undone in rounds),
        "x",
        most=1.1,
    )
    memory = median(undone.memory / imported.memory for imported, undone in rounds)
    show("Its memory over the import's", memory, "x", most=1.1)


def _on_copy(original: Site, *command: object) -> Cost:
    with TemporaryDirectory() as folder, Site(Path(folder), original) as site:
        return cost_of(*site.program, *command, env=site.env)
