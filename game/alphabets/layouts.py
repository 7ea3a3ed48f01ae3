"""The usual physical keyboards. A space is a key with no letter."""

from collections.abc import Collection

from game.languages import ENGLISH, Language

# The keys of each row from Q, A and Z on. The first row ends with the ` and \ keys.
LAYOUTS: tuple[tuple[str, ...], ...] = (
    ENGLISH.keyboard,
    ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    ("йцукенгшщзхъё", "фывапролджэ", "ячсмитьбю"),
    ("йцукенгшщзхї ґ", "фівапролджє", "ячсмитьбю"),
    (" ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    ("ქწერტყუიოპ", "ასდფგჰჯკლ", "ზხცვბნმ"),
    ("  קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"),
    ("ضصثقفغعهخحجدذ", "شسيبلاتنمكط", "ئءؤر ىةوزظ"),
)
TURKISH, RUSSIAN = LAYOUTS[1:3]


def nearest(letters: Collection[str]) -> tuple[str, ...]:
    """The layout that has most of these letters, or none if it has too few."""
    # German and others share ö and ü with Turkish, but not its keyboard.
    choices = [rows for rows in LAYOUTS if rows != TURKISH or "ı" in letters]
    best = max(choices, key=lambda rows: sum(letter in "".join(rows) for letter in letters))
    return best if 3 * sum(letter in "".join(best) for letter in letters) > len(letters) else ()


def of(language: Language) -> tuple[str, ...] | None:
    """Its own layout: the one with its letters and no others, whose last row it shows."""
    for rows in LAYOUTS:
        keys = ["".join(key for key in row if key not in (" ", *language.folding)) for row in rows]
        if set("".join(keys)) == language.alphabet and language.keyboard[-1] == keys[-1]:
            return rows
    return None
