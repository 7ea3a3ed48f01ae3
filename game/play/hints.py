"""Whether a hint gives its word away, as the translation "lamp" does for LAMPE."""

from game.banks.config import BankConfig
from game.messages import Problem
from game.messages import gettext as _
from game.rules import words_in

SHORTEST_ROOT = 3
# A run of three letters turns up inside unrelated words too often to count.
SHORTEST_INNER_ROOT = 4


def is_held_back(hint: str, word: str, config: BankConfig) -> bool:
    """Whether players get the hint only when the game ends."""
    return not config.shows_giveaways and giveaway(hint, word, config) is not None


def giveaway(hint: str, word: str, config: BankConfig) -> Problem | None:
    word = config.normalise(word)
    for part in words_in(hint, config):
        if word in part:
            sentence = _("The hint contains the word “{word}” itself.")
            return Problem(_("A hint that gives the word away"), sentence, word=word)
        if root := _shared_root(word, part, config):
            sentence = _("“{part}” in the hint gives away “{root}”, the root of “{word}”.")
            return Problem(
                _("A hint that gives the word away"), sentence, part=part, root=root, word=word
            )
    return None


def _shared_root(word: str, other: str, config: BankConfig) -> str | None:
    if not any(word[i : i + SHORTEST_ROOT] in other for i in range(len(word) - SHORTEST_ROOT + 1)):
        return None  # most pairs end here, which matters in a large import
    others = _roots(other, config)
    for root in sorted(_roots(word, config), key=lambda root: (-len(root), root)):
        if root in others or (len(root) >= SHORTEST_INNER_ROOT and other.startswith(root)):
            return root
    return other if len(other) >= SHORTEST_INNER_ROOT and other in word else None


def _roots(word: str, config: BankConfig) -> set[str]:
    """Returns the word with and without common affixes: "sunny" also gives "sunn" and "sun"."""
    stems = {word[:-n] for n in (1, 2, 3) if word[-n:] in config.suffixes}
    roots = {word} | stems | {stem[:-1] for stem in stems if stem[-2:-1] == stem[-1:]}
    if word.startswith(config.prefixes):
        roots |= {root.removeprefix(prefix) for root in roots for prefix in config.prefixes}
    return {root for root in roots if len(root) >= SHORTEST_ROOT}
