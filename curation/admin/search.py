"""Searching whatever the case or the folding. SQLite knows the case of ASCII only, and no ё."""

import re

from game.languages import LANGUAGES


def pattern(term: str) -> str:
    """A regular expression that both databases read alike."""
    parts = []
    for letter in term.strip().lower():
        same = {letter}
        for language in LANGUAGES.values():
            folded = language.normalise(letter)
            same |= {folded or letter, *(a for a, b in language.folding.items() if b == folded)}
        forms = sorted(form for one in same for form in {one, one.upper()} if len(form) == 1)
        parts.append(f"[{''.join(forms)}]" if letter.isalpha() else re.escape(letter))
    return "".join(parts)
