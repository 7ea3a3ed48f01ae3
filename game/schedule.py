"""Which word a day gets."""

from datetime import date
from random import Random

from game import chance
from game.clock import ONE_DAY
from game.languages import Language
from game.models import Bank, Day, Word


def word_id_on(day: date, language: Language) -> int | None:
    """The day's word, picked on first need. None if the bank has no target."""
    found = Day.objects.of(language).filter(date=day).values_list("word_id", flat=True)
    if not found.first():
        fill(language, day, day)
    return found.first()


def fill(language: Language, first: date, last: date) -> None:
    """Gives a word to each of these days that has none."""
    days = {first + ONE_DAY * n for n in range((last - first).days + 1)}
    with Bank.objects.locked(language):
        days -= set(Day.objects.of(language).values_list("date", flat=True))
        used = Word.objects.of(language).targets().last_used() if days else {}
        random, rows = chance.source(), []
        for day in sorted(days) if used else ():
            word_id = pick(used, random)
            used[word_id] = max(day, used[word_id] or day)
            rows.append(Day(language=language.code, date=day, word_id=word_id))
        Day.objects.bulk_create(rows)


def pick(used: dict[int, date | None], random: Random) -> int:
    """A target that is on no day or, failing that, one of the half used longest ago."""
    unused = [word_id for word_id, day in used.items() if day is None]
    if unused:
        return random.choice(unused)
    oldest = sorted(used, key=lambda word_id: used[word_id] or date.min)
    return random.choice(oldest[: max(len(oldest) // 2, 1)])
