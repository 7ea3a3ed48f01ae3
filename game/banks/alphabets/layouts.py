"""The usual physical keyboards. A space is a key with no letter."""

from collections import Counter
from collections.abc import Container, Iterable

from game.banks.config import BankConfig

# The keys of each row from Q, A and Z on. The first row ends with the ` and \ keys.
PLACES = 14, 11, 10  # letters past these need Shift
LAYOUTS: tuple[tuple[str, ...], ...] = (
    ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    ("йцукенгшщзхъё", "фывапролджэ", "ячсмитьбю"),
    ("йцукенгшщзхї ґ", "фівапролджє", "ячсмитьбю"),
    ("љњертзуиопшђ ж", "асдфгхјклчћ", " џцвбнм"),
    (" ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    ("ქწერტყუიოპ    თჭ", "ასდფგჰჯკლ  ღშჟ", "ზხცვბნმ   ძჩ"),
    ("  קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"),
    ("ضصثقفغعهخحجدذ", "شسيبلاتنمكط", "ئءؤر ىةوزظ"),
    ("ضصثقفغعهخحجچ", "شسیبلاتنمکگ", "ظطزرذدپو  ژ"),
)
TURKISH, RUSSIAN = LAYOUTS[1:3]


def nearest(letters: Counter[str]) -> tuple[str, ...]:
    """The layout that types most of these, or none if it types too few."""

    def coverage(rows: tuple[str, ...]) -> int:
        return sum(letters[key] for key in "".join(rows))

    # German and others share ö and ü with Turkish, but not its keyboard.
    best = max((rows for rows in LAYOUTS if rows != TURKISH or "ı" in letters), key=coverage)
    return best if 3 * coverage(best) > letters.total() else ()


def keys_of(rows: Iterable[str], folded: Container[str]) -> tuple[str, ...]:
    return tuple("".join(key for key in row if key != " " and key not in folded) for row in rows)


def of(config: BankConfig) -> tuple[str, ...] | None:
    """The bank's physical layout: its language's, or one with the same letters and last row."""
    if config.layout:
        return config.layout
    for rows in LAYOUTS:
        plain = (row[:end] for row, end in zip(rows, PLACES, strict=True))
        keys = keys_of(plain, config.folding)
        if set("".join(keys)) == config.alphabet and config.keyboard[-1] == keys[-1]:
            return rows
    return None
