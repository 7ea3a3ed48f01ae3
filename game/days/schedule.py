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
    """From memory, unless nothing has topped the days up. None if the bank has no target."""
    if day in snapshot.days or not snapshot.targets:
        return snapshot.days.get(day)
    Day.objects.fill(snapshot.config, {day})
    stored = Day.objects.of(snapshot.config).filter(date=day).first()
    return (stored.own_id or stored.word_id) if stored else None


def top_up(config: BankConfig) -> None:
    with Bank.objects.locked(config) as bank:
        if clock.today(config) < FIRST_DAY or bank._state.adding:
            return
        if bank.last_zone != clock.zone(bank.config).key:  # a variable may have changed it
            bank.save()
        config, today = bank.config, clock.today(bank.config)
        redraw_lost_days(config)
        if config.like:
            _settle_borrowed_guests(config, today)
        # Days drawn far ahead, on a few dates, come from a slip that is over. Were there many
        # dates, the site would really have run then, and the clock would be wrong now.
        far_days = Day.objects.of(config).filter(date__gt=today + clock.AHEAD, pinned=False)
        draw_dates = set(far_days.values_list(Coalesce("drawn", "date"), flat=True))
        if draw_dates and max(draw_dates) > today + YEAR and len(draw_dates) <= clock.AHEAD.days:
            trust_clock(config)
        Day.objects.fill(config, clock.days(config.first_day, today + clock.AHEAD))


def _settle_borrowed_guests(config: BankConfig, today: date) -> None:
    """A pin whose word the other bank keeps out waits until its eve, since that may be undone."""
    guests = Day.objects.of(config).filter(word__guest=True)
    unchecked = guests.filter(date=today, drawn__lt=today)  # the site may have been off on its eve
    due = unchecked | guests.filter(date=today + clock.ONE_DAY)
    due.filter(word__text__in=Word.objects.never_shown_texts(config)).redraw(config)
    unchecked.update(drawn=today)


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
    if (earlier := [day for day in latest if day < today]) and today - earlier[0] > YEAR:
        problem = _("The clock says {today}, and the site last ran on {day}. Check the date.")
        return problem.format(today=today, day=earlier[0])
    return ""
