"""An adviser takes megabytes, so a bank has one only while its players use it."""

import threading
import time

from game.banks.snapshots import Snapshot
from game.rules import BEST_PLAY
from solver.advice.adviser import Adviser, book_of
from solver.engine.ranking import BEST_HARD_PLAY
from solver.engine.vocabulary import Vocabulary

MOST_KEPT, IDLE = 6, 3600  # advisers; seconds

_kept: dict[str, tuple[object, Adviser]] = {}  # by bank, with the revision that it is for
_used: dict[str, float] = {}
_building = threading.Lock()  # so that a class that asks together waits for one


def of(snapshot: Snapshot) -> Adviser:
    code = snapshot.config.code
    _used[code] = time.monotonic()
    if (kept := _kept.get(code)) and kept[0] == snapshot.revision:
        return kept[1]
    with _building:
        if code not in _kept or _kept[code][0] != snapshot.revision:
            _kept.pop(code, None)
            for other in sorted(_kept, key=_used.__getitem__, reverse=True)[MOST_KEPT - 1 :]:
                del _kept[other]
            _kept[code] = snapshot.revision, _build(snapshot)
        return _kept[code][1]


def drop_idle() -> None:
    with _building:
        for code in [code for code in _kept if time.monotonic() - _used[code] > IDLE]:
            del _kept[code]


def _build(snapshot: Snapshot) -> Adviser:
    targets = snapshot.targets
    # After an edit, and until the next ranking, the stored games may play a former target.
    total = sum(len(target.replays.get(BEST_PLAY, ())) for target in targets)
    ranked = targets if total == min(snapshot.openers.values(), default=None) else ()
    return Adviser(
        Vocabulary(snapshot.config, tuple(t.text for t in targets), snapshot.displayable()),
        former_targets=[answer.text for answer in snapshot.answers.values() if not answer.is_guest],
        books={
            hard: book_of(t.replays[solver] for t in ranked if solver in t.replays)
            for hard, solver in ((False, BEST_PLAY), (True, BEST_HARD_PLAY))
        },
        openers=snapshot.openers,
    )
