"""Walks Word's fields, so that one which is added later is tested too."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from django.db import models
from django.forms.models import model_to_dict

from curation.models import Change
from game.models import Word
from game.rules import SOLVERS
from tests.site.helpers import TARGETS, import_file, rank, undo, word

EDITABLE = [f for f in Word._meta.fields if f.editable and f.name not in ("language", "spelling")]
SAMPLES = {
    models.BooleanField: True,
    models.IntegerField: 42,
    models.FloatField: 4.5,
    models.DecimalField: Decimal(4),
    models.DateTimeField: datetime(2026, 2, 3, tzinfo=UTC),
    models.DateField: date(2026, 2, 3),
    models.URLField: "https://example.org/",
    models.Field: "heron",
}


def unusual(field):
    if field.choices:
        return field.choices[-1][0]
    if field.get_default() is True:
        return False
    return next(value for kind, value in SAMPLES.items() if isinstance(field, kind))


def save_in_admin(curator, text, **values):
    """Sends the inputs that the page really has."""
    url = f"{TARGETS}{word(text).pk}/change/"
    shown = model_to_dict(word(text), curator.get(url).context["adminform"].form.fields)
    data = {f"initial-{name}": v for name, v in shown.items()} | shown | values
    sent = {name: value for name, value in data.items() if value is not None}
    assert curator.post(url, sent).status_code == 302


def row(text):
    values = Word.objects.values().get(text=text)
    return {name: value for name, value in values.items() if name != "own_fields"}


@pytest.mark.parametrize("field", EDITABLE, ids=lambda field: field.name)
def test_a_field_is_saved_by_the_admin_and_restored_by_undo(curator, field):
    rank()
    before = row("crane")

    save_in_admin(curator, "crane", **{field.name: unusual(field)})

    assert row("crane") == before | {field.name: unusual(field)} != before
    undo(curator)
    assert row("crane") == before
    undo(curator)
    assert row("crane") == before | {field.name: unusual(field)}


@pytest.mark.parametrize("others", ["", "wedge,chock\n"], ids=["alone", "in bulk"])
def test_every_field_survives_an_import_and_its_undo(curator, others):
    rank()
    save_in_admin(curator, "crane", **{field.name: unusual(field) for field in EDITABLE})
    before = row("crane")

    import_file(curator, f"word,hint\ncrane,stork\n{others}")

    assert row("crane") == before | {"hint": "stork"}
    undo(curator)
    assert row("crane") == before


def test_every_field_of_a_new_word_survives_its_deletion_by_undo_and_its_return(curator):
    values = {field.name: unusual(field) for field in EDITABLE}
    curator.post(f"{TARGETS}add/", {"language": "en", "spelling": "amber"} | values)

    undo(curator)
    assert not Word.objects.filter(text="amber").exists()
    undo(curator)

    assert word("amber").values_of(values) == values


@pytest.mark.parametrize("field", EDITABLE, ids=lambda field: field.name)
def test_undoing_an_import_spares_a_word_that_was_edited_since(curator, field):
    import_file(curator, "amber\nmango\n")
    imported = Change.objects.get()
    save_in_admin(curator, "amber", **{field.name: unusual(field)})

    undo(curator, imported)

    assert Word.objects.filter(text="amber").exists() == (field.name != "reviewed")


def test_each_solver_has_its_column(words):
    rank()

    assert all(word("crane").values_of(SOLVERS).values())
