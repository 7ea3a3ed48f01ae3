"""A sentence or two for each row of a review, with nothing said twice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solver.advice.review import Turn
from solver.advice.sentences import possible_remarks
from solver.advice.sentences.wording import filled


class Note(NamedTuple):
    sentences: list[str]
    advises: bool  # they tell why the best guess was better


def notes(turns: Sequence[Turn]) -> Iterator[Note]:
    mentioned: set[str] = set()

    def first_new(possible: Iterable[possible_remarks.Remark], turn: Turn) -> list[str]:
        for remark in possible:
            text = filled(remark.sentence, turn, **remark.values)
            if mentioned.isdisjoint([text, *remark.subjects]):
                mentioned.update([text, *remark.subjects])
                return [text]
        return []

    for turn in turns:
        was_advised = turn.best.word in mentioned
        setting = first_new(possible_remarks.setting(turn, turns), turn)
        judgement = first_new(possible_remarks.judgement(turn), turn)
        luck = [] if setting and judgement else first_new(possible_remarks.luck(turn), turn)
        sentences = setting + (judgement + luck or first_new(possible_remarks.facts(turn), turn))
        yield Note(sentences, advises=turn.best.word in mentioned and not was_advised)


def of_opener(turn: Turn) -> list[str]:
    """Returns the sentences about an opener that are true whatever the answer is."""
    opener_remarks = list(islice(possible_remarks.setting(turn, [turn]), 1))
    opener_remarks.append(next(possible_remarks.judgement(turn)))
    return [filled(remark.sentence, turn, **remark.values) for remark in opener_remarks]
