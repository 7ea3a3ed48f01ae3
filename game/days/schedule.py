"""Keeps the days stored four weeks ahead, also when the clock has been wrong."""

from datetime import date, timedelta

from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from game.banks.config import FIRST_DAY, BankConfig
from game.banks.snapshots import Snapshot
from game.days import clock
from game.models import Bank, Day, Word
from game.models.days import local_date, redraw_lost_days

YEAR = timedelta(days=366)


def word_id_on(day: date, snapshot: Snapshot) -> int | None:
    """The day's word id, drawn now if the day is not stored. None if the bank has no target."""
    if day in snapshot.days or not snapshot.targets:
        return snapshot.days.get(day)
    Day.objects.fill(snapshot.config, {day})
    stored = Day.objects.of(snapshot.config).filter(date=day).first()
    if stored is None:
        return None
    return stored.own_id or stored.word_id


def top_up(config: BankConfig) -> None:
    """Stores a word for every day from the bank's first until four weeks from today."""
    with Bank.objects.locked(config) as bank:
        if clock.today(config) < FIRST_DAY or bank._state.adding:
            return
        if bank.last_zone != clock.zone(bank.config).key:  # a variable may have changed it
            bank.save()
        config = bank.config
        today = clock.today(config)
        redraw_lost_days(config)
        _settle_borrowed_guests(config, today)
        if _clock_was_briefly_ahead(config, today):
            trust_clock(config)
        Day.objects.fill(config, clock.days(config.first_day, today + clock.AHEAD))


def _clock_was_briefly_ahead(config: BankConfig, today: date) -> bool:
    """Whether days were drawn over a year from now, on only a few dates.

    With many such dates the site really ran then, and it is today's clock that is wrong.
    """
    far_days = Day.objects.of(config).filter(date__gt=today + clock.AHEAD, pinned=False)
    draw_dates = set(far_days.values_list(Coalesce("drawn", "date"), flat=True))
    if not draw_dates:
        return False
    return bool(max(draw_dates) > today + YEAR and len(draw_dates) <= clock.AHEAD.days)


def _settle_borrowed_guests(config: BankConfig, today: date) -> None:
    """Redraws a pinned day whose word the base bank has hidden or rejected.

    It waits until the day before, since the base bank's change may yet be undone.
    """
    guests = Day.objects.of(config).filter(word__guest=True)
    unchecked = guests.filter(date=today, drawn__lt=today)  # the site may have been off on its eve
    if config.has_base:
        due = unchecked | guests.filter(date=today + clock.ONE_DAY)
        due.filter(word__text__in=Word.objects.never_shown_texts(config)).redraw(config)
    unchecked.update(drawn=today)  # in any bank, since it may get a base later today


def trust_clock(config: BankConfig) -> None:
    """Forgets what was drawn while the clock was ahead. Pins and notes stay."""
    with Bank.objects.locked(config):
        future, last = Day.objects.future(config), clock.today(config) + clock.AHEAD
        future.filter(date__gt=last, pinned=False, note="").delete()
        Day.objects.of(config).filter(drawn__gt=local_date()).update(drawn=local_date())
        redraw_lost_days(config)
        if FIRST_DAY <= clock.today(config) < config.first_day:
            Bank.objects.bump_revision(config, first_day=clock.today(config))


def clock_problem() -> str:
    """A sentence that says why the machine's date looks wrong, or an empty string."""
    today = local_date()
    if min(map(clock.today, Bank.objects.configs().values())) < FIRST_DAY:
        problem = _("The clock says {today}, before the first puzzle. Set the machine’s date.")
        return problem.format(today=today)
    dates = Day.objects.exclude(drawn=None).order_by("-drawn").values_list("drawn", flat=True)
    latest = [day for day in dates.distinct()[:2] if day]
    if latest and latest[0] > today + clock.ONE_DAY:  # a change of time zone can take a day
        problem = _(
            "The clock says {today}, but the site has already run on {day}. "
            "Set the machine’s date or, if it is right, run `prepare --trust-clock`."
        )
        return problem.format(today=today, day=latest[0])
    earlier = [day for day in latest if day < today]
    if earlier and today - earlier[0] > YEAR:
        problem = _("The clock says {today}, and the site last ran on {day}. Check the date.")
        return problem.format(today=today, day=earlier[0])
    return ""
