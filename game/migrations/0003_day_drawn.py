from django.db import migrations, models

import game.models.days


class Migration(migrations.Migration):
    dependencies = [("game", "0002_solver_names")]

    # In two steps, so that older rows get no date rather than an untrue one.
    operations = [
        migrations.AddField("day", "drawn", models.DateField(editable=False, null=True)),
        migrations.AlterField(
            "day",
            "drawn",
            models.DateField(default=game.models.days.local_date, editable=False, null=True),
        ),
    ]
