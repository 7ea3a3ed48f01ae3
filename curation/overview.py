"""The figures on the admin's front page."""

from collections import Counter
from typing import Any, NamedTuple

from django.db.models import Count
from django.urls import reverse

from game.languages import Language
from game.models import Status, Word
from radar import word_pool
from solver.models import RankingJob
from solver.ranking import storage

FEW_UNUSED = 90  # about three months of daily words
LABELS = {"target": "targets", "guess": "guesses", "hidden": "hidden", "rejected": "rejected"}


class Band(NamedTuple):
    """Difficulty from `low` up to, but not including, `high`."""

    label: str
    low: float
    high: float


BANDS = (
    Band("under 3", 0, 3),
    Band("3 to 3.5", 3, 3.5),
    Band("3.5 to 4", 3.5, 4),
    Band("4 to 4.5", 4, 4.5),
    Band("4.5 to 5", 4.5, 5),
    Band("5 and up", 5, 99),
)


def describe(language: Language) -> dict[str, Any]:
    words = Word.objects.of(language).order_by()
    counts = dict(words.values_list("status").annotate(Count("id")))
    bands = Counter(
        next(band for band in BANDS if (difficulty or 0) < band.high)
        for difficulty in words.ranked().values_list("difficulty", flat=True)
    )
    return {
        "language": language,
        "counts": [(label, counts.get(s, 0), _link(language, s)) for s, label in LABELS.items()],
        "histogram": [
            (band.label, bands[band], _link(language, "target", f"band={number}"))
            for number, band in enumerate(BANDS)
        ],
        "tallest": max(bands.values(), default=1),
        "attention": _attention(language),
        "job": RankingJob.objects.of(language).first(),
        "stale": storage.is_stale(language),
    }


def radar_shortages(language: Language) -> list[str]:
    filled_in = word_pool.build(language, Word.objects.of(language).unfit_texts()).filled_in
    return [
        f"Fewer than {word_pool.ENOUGH} {language.english_name} Radar words of {length} letters "
        f"are active, so the shipped list fills in {count}."
        for length, count in filled_in.items()
        if count
    ]


def _attention(language: Language) -> list[tuple[str, str]]:
    targets = Word.objects.of(language).targets()
    found = [
        ("Targets not reviewed", targets.filter(reviewed=False), "reviewed__exact=0"),
        ("Targets with no hint", targets.filter(hint=""), "hint_is=missing"),
        ("Hints withheld for a hidden word", targets.hint_withheld(language), "hint_is=withheld"),
        ("Targets that no solver gets in six", targets.filter(unsolvable=True), "unsolvable=1"),
    ]
    notes = [
        (f"{label}: {count:,}", _link(language, "target", query))
        for label, words, query in found
        if (count := words.count())
    ]
    unused = sum(day is None for day in targets.last_used().values())
    if unused < FEW_UNUSED:
        note = f"Unused targets left: {unused}. After those, daily words repeat."
        notes.append((note, _link(language, Status.GUESS)))
    radar = reverse("admin:radar_radarword_changelist") + f"?language__exact={language.code}"
    return notes + [(note, radar) for note in radar_shortages(language)]


def _link(language: Language, status: str, query: str = "") -> str:
    page = "target" if status == Status.TARGET else "guessableword"
    url, query = reverse(f"admin:curation_{page}_changelist"), query or f"status={status}"
    return f"{url}?language__exact={language.code}&{query}"
