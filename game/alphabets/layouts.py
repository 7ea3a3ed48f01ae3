"""The usual physical keyboards. A space is a key with no letter."""

from collections.abc import Collection

from game.languages import ENGLISH

LAYOUTS: tuple[tuple[str, ...], ...] = (
    ENGLISH.keyboard,
    ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    ("йцукенгшщзхъё", "фывапролджэ", "ячсмитьбю"),
    ("йцукенгшщзхї", "фівапролджє", "ячсмитьбю"),
    ("  ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    ("ქწერტყუიოპ", "ასდფგჰჯკლ", "ზხცვბნმ"),
    ("  קראטו  פ", "שדגכעיחל", "זסבהנמצת"),
    ("ضصثقفغعهخحجد", "شسيبلاتنمكط", "ئءؤر ىةوزظ"),
)
TURKISH, RUSSIAN = LAYOUTS[1:3]


def nearest(letters: Collection[str]) -> tuple[str, ...]:
    """The layout that has most of these letters, or none if it has too few."""
    # German and others share ö and ü with Turkish, but not its keyboard.
    choices = [rows for rows in LAYOUTS if rows != TURKISH or "ı" in letters]
    best = max(choices, key=lambda rows: sum(letter in "".join(rows) for letter in letters))
    return best if 3 * sum(letter in "".join(best) for letter in letters) > len(letters) else ()
