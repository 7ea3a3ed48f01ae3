from typing import Any

from django.db import migrations, models


def add_the_first_banks(apps: Any, schema_editor: Any) -> None:
    """English and Russian become ready-made banks like any other, each with its row."""
    connection = schema_editor.connection
    banks = apps.get_model("game", "Bank").objects.using(connection.alias)
    for code in "en", "ru":
        banks.update_or_create(pk=code, defaults={"dictionary": code, "ready_made": True})
    # PostgreSQL alters no table whose checks are pending, and later migrations may need to.
    connection.check_constraints(["game_bank"])


class Migration(migrations.Migration):
    dependencies = [("game", "0009_language_packs")]

    operations = [
        migrations.AddField(
            model_name="bank",
            name="ready_made",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.RunPython(add_the_first_banks, migrations.RunPython.noop),
    ]
