"""Searching whatever the case or the folding. SQLite knows the case of ASCII only."""

import re

from game.models import Bank


def pattern(term: str) -> str:
    """A regular expression that both databases read alike."""
    parts, languages = [], Bank.objects.languages().values()
    for letter in term.strip():
        same = {letter, letter.lower()}
        for language in languages:
            folded = language.normalise(letter)
            same |= {folded or letter, *(a for a, b in language.folding.items() if b == folded)}
        forms = sorted(form for one in same for form in {one, one.upper()} if len(form) == 1)
        parts.append(f"[{''.join(forms)}]" if letter.isalpha() else re.escape(letter))
    return "".join(parts)
