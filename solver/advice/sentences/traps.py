"""What the words that are left have in common, and which letters tell them apart."""

from collections import Counter
from collections.abc import Sequence

from game.rules import WORD_LENGTH
from solver.advice.sentences.wording import shown


def trap(words: Sequence[str]) -> tuple[str, set[str]] | None:
    """If most of the words differ in one place only: their pattern, "_IGHT", and its fillings."""
    patterns = Counter(
        word[:i] + "_" + word[i + 1 :] for word in words[:40] for i in range(WORD_LENGTH)
    )
    pattern, count = patterns.most_common(1)[0]
    if count < 3 or 3 * count < 2 * len(words):
        return None
    gap = pattern.index("_")
    return shown(pattern), {w[gap] for w in words if w[:gap] + "_" + w[gap + 1 :] == pattern}


def telling(guess: str, words: Sequence[str]) -> list[str]:
    """The guess's letters that some of the words have and others lack, the most even first."""
    shares = {letter: sum(letter in word for word in words) / len(words) for letter in guess}
    useful = [letter for letter, share in shares.items() if 0.08 < share < 0.92]
    return sorted(useful, key=lambda letter: abs(shares[letter] - 0.5))
