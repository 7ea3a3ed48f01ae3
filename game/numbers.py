"""Numbers as they are written in sentences."""

from django.utils.formats import number_format


def number(value: int) -> str:
    """The number, with the thousands separator of the reader's language."""
    return number_format(value, force_grouping=True)
