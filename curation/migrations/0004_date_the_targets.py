from datetime import UTC, datetime
from typing import Any

from django.db import migrations


def date_the_targets(apps: Any, schema_editor: Any) -> None:
    """By the history where it tells. The rest came with the site."""
    alias = schema_editor.connection.alias
    words = apps.get_model("game", "Word").objects.using(alias).filter(was_target=True)
    entries = apps.get_model("curation", "Entry").objects.using(alias).order_by("-id")
    promotions = entries.filter(kind="word", after__status="target", change__is_undo=False)
    words.update(target_since=datetime(2026, 1, 1, tzinfo=UTC))
    for text, language, at in promotions.values_list("key", "change__language", "change__at"):
        words.filter(language=language, text=text).update(target_since=at)


class Migration(migrations.Migration):
    dependencies = [("curation", "0003_desk")]

    operations = [migrations.RunPython(date_the_targets, migrations.RunPython.noop)]
