"""Why a target is hard, in a few words, from its own figures and those of its bank."""

from collections import Counter
from statistics import median

from django.utils.translation import gettext as _

from game.banks.config import BankConfig
from game.models import Word
from game.rules import WORD_LENGTH

FAMILY = 4  # the fewest targets that differ in one letter and so make a trap
UNUSUAL = 0.04  # a letter is unusual if a smaller share of the targets has it
ENOUGH_FOR_LETTERS = 200  # targets. With fewer, any letter can be scarce by chance.
UNCOMMON = 0.75  # a word is uncommon if this share of the targets is commoner


class Hardness:
    def __init__(self, config: BankConfig) -> None:
        self.config = config
        ranked = Word.objects.of(config).ranked().order_by()
        rows = list(ranked.values_list("text", "rank", "par", "difficulty"))
        self.size = len(rows)
        self.families = Counter(pattern for text, *_others in rows for pattern in _patterns(text))
        self.letters = Counter(letter for text, *_others in rows for letter in set(text))
        self.usual_par = median([par or 0 for _text, _rank, par, _difficulty in rows] or [0])
        self.usual_difficulty = median([difficulty or 0 for *_others, difficulty in rows] or [0])
        ranks = sorted(rank for _text, rank, *_others in rows if rank)
        has_ranks = len(ranks) > self.size / 2
        self.uncommon_rank = ranks[int(UNCOMMON * len(ranks))] if has_ranks else None

    def why(self, word: Word) -> str:
        """A word that is in the easier half of its bank by both measures has no reason."""
        if (word.par or 0) <= self.usual_par and (word.difficulty or 0) <= self.usual_difficulty:
            return ""
        reasons = self._family(word), self._repeats(word), self._letters(word), self._usage(word)
        return "; ".join(filter(None, reasons))

    def _family(self, word: Word) -> str:
        pattern = max(_patterns(word.text), key=self.families.__getitem__)
        if self.families[pattern] < FAMILY:
            return ""
        shown = self.config.capitalise(pattern)
        return _("{pattern} family of {n}").format(pattern=shown, n=self.families[pattern])

    def _repeats(self, word: Word) -> str:
        repeated = [letter for letter, count in Counter(word.text).items() if count > 1]
        return _("repeated {letters}").format(letters=self._listed(repeated)) if repeated else ""

    def _letters(self, word: Word) -> str:
        letters = dict.fromkeys(word.text) if self.size >= ENOUGH_FOR_LETTERS else {}
        unusual = [letter for letter in letters if self.letters[letter] < UNUSUAL * self.size]
        return _("unusual {letters}").format(letters=self._listed(unusual)) if unusual else ""

    def _usage(self, word: Word) -> str:
        if self.uncommon_rank and (word.rank is None or word.rank > self.uncommon_rank):
            return _("uncommon word")
        return ""

    def _listed(self, letters: list[str]) -> str:
        return ", ".join(map(self.config.capitalise, letters))


def _patterns(text: str) -> list[str]:
    return [text[:place] + "_" + text[place + 1 :] for place in range(WORD_LENGTH)]
