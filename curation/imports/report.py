"""The lines that the commands print about an import."""

from collections.abc import Iterator

from curation.imports.importer import Item, Plan
from curation.models import count_words
from game.wordfiles.rows import IGNORED, WordFile

MAX_EXAMPLES = 10  # words in a warning


def reading(file: WordFile) -> Iterator[str]:
    """Yields lines that say how the file was read."""
    if file.encoding not in ("", "UTF-8"):
        yield f"Read as {file.encoding}, not UTF-8. If letters come out wrong, save it as UTF-8."
    if len(file.columns) > 1:
        described = []
        for column in file.columns:
            role = "ignored" if column.role == IGNORED else f"as {column.role}"
            described.append(f"{column.title or column.sample!r} {role}")
        yield f"Columns: {', '.join(described)}. --columns changes that."
    elif file.ignored_columns:
        yield f"Ignored: {', '.join(map(repr, file.ignored_columns))}"
    if file.comments:
        yield f"Comment lines skipped: {file.comments:,}."


def warnings(plan: Plan, status: str | None) -> Iterator[str]:
    if plan.repeats:
        yield f"Repeats merged: {plan.repeats:,}."
    for effect, items in plan.by_effect().items():
        if effect != "filled" and items:
            yield f"Values {effect} in {_list_words(items)}."
    if plan.revived and plan.revives:
        yield f"No longer hidden or rejected: {_list_words(plan.revived)}."
    elif plan.revived:
        words = _list_words(plan.revived)
        yield f"Left hidden or rejected: {words}. Add --revive to bring those back."
    if plan.kept_values:
        yield (
            f"Words that kept a hint or rank whose cell is empty: {plan.kept_values:,}. "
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
    for cause, count, examples in plan.by_cause():
        such_as = ", such as" if count > len(examples) else ""
        yield f"{cause.rstrip('.')}: {count:,} refused{such_as}"
        yield from (f"  {where}: {reason}" for where, reason in examples)


def changes(plan: Plan) -> Iterator[str]:
    for label, items in ("new", plan.new), ("changed", plan.changed):
        for item in items:
            values = ", ".join(f"{name}={new!r}" for name, _, new in item.differences())
            yield f"{label} {item.spelling}: {values}"


def _list_words(items: list[Item]) -> str:
    names = ", ".join(item.spelling for item in items[:MAX_EXAMPLES])
    return f"{count_words(len(items))}: {names}{'…' if len(items) > MAX_EXAMPLES else ''}"
