"""The lines that the commands print about an import."""

from collections.abc import Iterable, Iterator

from curation.imports.importer import Item, Plan
from curation.models import count_words
from game.wordfiles.rows import IGNORED, Layout, WordFile
from game.wordfiles.table_rows import UnclearColumns

MAX_EXAMPLES = 10  # words in a warning


def reading(file: WordFile) -> Iterator[str]:
    """Yields lines that say how the file was read."""
    if file.encoding not in ("", "UTF-8"):
        yield f"Read as {file.encoding}, not UTF-8. If letters come out wrong, save it as UTF-8."
    if file.layout:
        yield from _layout(file.layout)
    if file.ignored_keys:
        yield f"Ignored: {', '.join(map(repr, file.ignored_keys))}"
    if file.comments:
        yield f"Comment lines skipped: {file.comments:,}."


def _layout(layout: Layout) -> Iterator[str]:
    if layout.skipped:
        above = ", ".join(map(repr, layout.skipped))
        yield f"The words start at row {layout.start}, below {above}. --start-row changes that."
    if len(layout.columns) > 1:
        described = []
        for column in layout.columns:
            role = "ignored" if column.role == IGNORED else f"as {column.role}"
            described.append(f"{column.title or column.sample!r} {role}")
        yield f"Columns: {', '.join(described)}. --columns changes that."


def question(unclear: UnclearColumns) -> str:
    """Returns the sentence that asks which column is which."""
    names = ", ".join(repr(column.title or column.sample) for column in unclear.layout.columns)
    return f"{unclear} Say what {names} are with --columns, as in --columns=-,word,hint."


def warnings(plan: Plan, status: str | None) -> Iterator[str]:
    if plan.repeats:
        yield f"Repeats merged: {plan.repeats:,}."
    for effect, items in plan.by_effect().items():
        if effect != "filled" and items:
            yield f"Values {effect} in {list_words(items)}."
    if plan.revived and plan.revives:
        yield f"No longer hidden or rejected: {list_words(plan.revived)}."
    elif plan.revived:
        words = list_words(plan.revived)
        yield f"Left hidden or rejected: {words}. Add --revive to bring those back."
    if plan.kept_values:
        yield (
            f"Words that kept a value whose cell is empty: {plan.kept_values:,}. "
            "Add --clear-empty to clear those."
        )
    if status and plan.kept_status:
        yield (
            f"Known words that kept their status: {plan.kept_status:,}. "
            f"Add --set-status to make them {status} too."
        )
    if plan.pins_lost and not plan.notices:
        yield f"Pins that the file would take away: {plan.pins_lost}."
    yield from plan.notices
    for fate, causes in ("set aside", plan.set_aside_by_cause()), ("refused", plan.by_cause()):
        for cause, count, examples in causes:
            such_as = ", such as" if count > len(examples) else ""
            yield f"{cause.rstrip('.')}: {count:,} {fate}{such_as}"
            yield from (f"  {where}: {reason}" for where, reason in examples)


def changes(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        values = ", ".join(f"{name}={new!r}" for name, _, new in item.differences())
        yield f"{'changed' if item.stored else 'new'} {item.spelling}: {values}"


def list_words(items: list[Item]) -> str:
    names = ", ".join(item.spelling for item in items[:MAX_EXAMPLES])
    return f"{count_words(len(items))}: {names}{'…' if len(items) > MAX_EXAMPLES else ''}"
