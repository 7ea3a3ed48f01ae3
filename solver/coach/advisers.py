"""One adviser for each snapshot of a word bank."""

from game.snapshots import Snapshot, derived
from solver.engine.adviser import Adviser, book_of
from solver.engine.ranking import BEST_HARD_PLAY, BEST_PLAY
from solver.engine.vocabulary import Vocabulary


@derived
def of(snapshot: Snapshot) -> Adviser:
    targets = snapshot.targets
    # After an edit, and until the next ranking, the stored games may play a former target.
    total = sum(len(target.replays.get(BEST_PLAY, ())) for target in targets)
    ranked = targets if total == min(snapshot.openers.values(), default=None) else ()
    return Adviser(
        Vocabulary(snapshot.language, tuple(t.text for t in targets), snapshot.displayable),
        former_targets=[answer.text for answer in snapshot.answers.values() if not answer.is_guest],
        books={
            hard: book_of(t.replays[solver] for t in ranked if solver in t.replays)
            for hard, solver in ((False, BEST_PLAY), (True, BEST_HARD_PLAY))
        },
        openers=snapshot.openers,
    )
