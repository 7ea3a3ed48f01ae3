"""The figures on the admin's front page."""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from curation.stats import play_stats, refusals
from curation.words import notices, review_queue
from game.banks.catalogue import Catalogue
from game.banks.config import BankConfig
from game.models import Bank, DayCount, Site, Status, Word
from game.numbers import number
from solver.models import RankingJob
from solver.ranking import storage

FEW_UNUSED = 90  # about three months of daily words
MAX_CARDS = 4
LABELS = {
    "target": _("targets"),
    "guess": _("guesses"),
    "hidden": _("hidden"),
    "rejected": _("rejected"),
}


class Band(NamedTuple):
    """Difficulty or par, from `low` up to, but not including, `high`."""

    label: str
    low: float
    high: float


BANDS = (
    Band("< 3", 0, 3),
    Band("3–3.5", 3, 3.5),
    Band("3.5–4", 3.5, 4),
    Band("4–4.5", 4, 4.5),
    Band("4.5–5", 4.5, 5),
    Band("≥ 5", 5, 99),
)


def front_page(catalogue: Catalogue, selected_code: str) -> dict[str, Any]:
    """Returns the front page's context: a card for a few banks, and a row for each other one.

    A card takes dozens of queries, so a site with many banks cannot show one for each.
    """
    configs = catalogue.configs
    games = play_stats.recent_games()

    def use(code: str) -> tuple[bool, int, bool, bool]:
        """Open banks first, then the most played, the offered, and the owner's own."""
        is_offered = configs[code] in catalogue.offered
        return code not in catalogue.open, -games[code], not is_offered, configs[code].ready_made

    codes = sorted(configs, key=use)
    if selected_code in configs:
        with_card = [selected_code]
    else:
        with_card = codes if len(codes) <= MAX_CARDS else codes[:2]
    others = [code for code in codes if code not in with_card]
    targets = Word.objects.targets().filter(language__in=others).order_by().values("language")
    counts = targets.annotate(total=Count("id"), done=Count("id", filter=Q(reviewed=True)))
    progress = {row["language"]: row for row in counts}
    states = RankingJob.objects.last_states()
    rows = [(configs[code], progress.get(code), states.get(code), games[code]) for code in others]
    return {
        "banks": [
            describe(configs[code], catalogue.revision_of(configs[code])) for code in with_card
        ],
        "other_banks": rows,
    }


def describe(config: BankConfig, revision: Hashable) -> dict[str, Any]:
    """Returns the figures on a bank's card."""
    words = Word.objects.of(config).order_by()
    counts = dict(words.values_list("status").annotate(Count("id")))
    figures = list(words.ranked().values_list("difficulty", "par"))
    is_counted = Site.load().counting or DayCount.objects.of(config).exists()
    return {
        "config": config,
        "play": play_stats.last_weeks(config) if is_counted else None,
        "counts": [
            (label, counts.get(status, 0), _link(config, status))
            for status, label in LABELS.items()
        ],
        "histograms": [
            _histogram(config, _("difficulty"), "band", [row[0] for row in figures]),
            _histogram(config, _("par"), "par_band", [row[1] for row in figures]),
        ],
        "progress": review_queue.progress(config),
        "live": list(notices.still_live(config)),
        "attention": _attention(config),
        "job": RankingJob.objects.of(config).first(),
        "stale": _is_stale(config.code, revision),
    }


def _histogram(config: BankConfig, title: Any, parameter: str, values: list[Any]) -> dict[str, Any]:
    """`parameter` is that of the list's filter, to which each bar links."""
    counts = Counter(next(band for band in BANDS if (value or 0) < band.high) for value in values)
    bars = [
        (band.label, counts[band], _link(config, "target", f"{parameter}={index}"))
        for index, band in enumerate(BANDS)
    ]
    return {"title": title, "bars": bars, "tallest": max(counts.values(), default=1)}


@lru_cache
def _is_stale(code: str, revision: Hashable) -> bool:
    """It reads every word of the bank, so the answer is kept until the revision changes."""
    return storage.is_stale(Bank.objects.get(pk=code).config)


def _attention(config: BankConfig) -> list[tuple[str, str]]:
    """Returns what needs attention in the bank, as sentences with their links."""
    targets = Word.objects.of(config).targets()
    notes = []
    if coming := review_queue.progress(config)["coming"]:
        note = _("Words of the coming weeks that are not reviewed: {n}").format(n=coming)
        notes.append((note, reverse("admin:review", args=[config.code])))
    if refused := refusals.waiting(config).count():
        note = _("Refused guesses to accept or dismiss: {n}").format(n=number(refused))
        notes.append((note, reverse("admin:refused", args=[config.code])))
    # A bank may do without hints altogether.
    unhinted = targets.filter(hint="") if targets.exclude(hint="").exists() else targets.none()
    for label, words, query in (
        (_("Targets with no hint: {n}"), unhinted, "hint_is=missing"),
        (
            _("Hints withheld for a hidden word: {n}"),
            targets.with_withheld_hint(config),
            "hint_is=withheld",
        ),
        (
            _("Targets that no solver gets in six: {n}"),
            targets.filter(unsolvable=True),
            "unsolvable=1",
        ),
    ):
        if count := words.count():
            notes.append((label.format(n=number(count)), _link(config, "target", query)))
    unused = targets.filter(days=None).count()
    if unused < FEW_UNUSED:
        note = _("Unused targets left: {n}. After those, daily words repeat.").format(n=unused)
        notes.append((note, _link(config, Status.GUESS)))
    return notes


def _link(config: BankConfig, status: str, query: str = "") -> str:
    page = "target" if status == Status.TARGET else "guessableword"
    url = reverse(f"admin:curation_{page}_changelist")
    query = query or f"status={status}"
    return f"{url}?language__exact={config.code}&{query}"
