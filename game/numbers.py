from django.utils.formats import number_format


def number(value: int) -> str:
    """With thousands set apart as the reader's language has it."""
    return number_format(value, force_grouping=True)
