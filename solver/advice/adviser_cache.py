"""An adviser takes megabytes, so a bank has one only while its players use it."""

import threading
import time

from game.banks.snapshots import Snapshot
from game.rules import BEST_PLAY
from solver.advice.adviser import Adviser, book_of
from solver.engine.ranking import BEST_HARD_PLAY
from solver.engine.vocabulary import Vocabulary

MOST_KEPT = 6  # advisers
IDLE = 3600  # seconds without use, after which an adviser is dropped

_advisers: dict[str, tuple[object, Adviser]] = {}  # by bank, with the revision that it is for
_last_used: dict[str, float] = {}
_building = threading.Lock()  # so that requests that arrive together build only one adviser


def of(snapshot: Snapshot) -> Adviser:
    """Returns the bank's adviser, building it if there is none for this revision."""
    code = snapshot.config.code
    _last_used[code] = time.monotonic()
    cached = _advisers.get(code)
    if cached and cached[0] == snapshot.revision:
        return cached[1]
    with _building:
        if code not in _advisers or _advisers[code][0] != snapshot.revision:
            _advisers.pop(code, None)
            for other in sorted(_advisers, key=_last_used.__getitem__, reverse=True)[
                MOST_KEPT - 1 :
            ]:
                del _advisers[other]
            _advisers[code] = snapshot.revision, _build(snapshot)
        return _advisers[code][1]


def drop_idle() -> None:
    with _building:
        for code in [code for code in _advisers if time.monotonic() - _last_used[code] > IDLE]:
            del _advisers[code]


def _build(snapshot: Snapshot) -> Adviser:
    targets = snapshot.targets
    answers = snapshot.possible_answers()
    # The stored games are for the bank's own targets. After an edit, and until the next ranking,
    # they may also play a former one.
    total = sum(len(target.replays.get(BEST_PLAY, ())) for target in targets)
    is_ranking_current = total == min(snapshot.openers.values(), default=None)
    ranked = targets if is_ranking_current and len(answers) == len(targets) else ()
    return Adviser(
        Vocabulary(snapshot.config, tuple(sorted(answers)), snapshot.displayable()),
        former_targets=[answer.text for answer in snapshot.answers.values() if not answer.is_guest],
        books={
            hard: book_of(target.replays[solver] for target in ranked if solver in target.replays)
            for hard, solver in ((False, BEST_PLAY), (True, BEST_HARD_PLAY))
        },
        openers=snapshot.openers,
    )
