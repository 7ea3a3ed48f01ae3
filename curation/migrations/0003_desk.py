import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import game.models.banks


class Migration(migrations.Migration):
    dependencies = [
        ("curation", "0002_history_of_any_field"),
        ("game", "0004_desk"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="change",
            options={
                "ordering": ("-id",),
                "verbose_name": "change",
                "verbose_name_plural": "changes",
            },
        ),
        migrations.AlterModelOptions(
            name="guessableword",
            options={"verbose_name": "word", "verbose_name_plural": "guessable words"},
        ),
        migrations.AlterModelOptions(
            name="target",
            options={"verbose_name": "target", "verbose_name_plural": "targets"},
        ),
        migrations.AddField(
            model_name="change",
            name="undoes",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="undos",
                to="curation.change",
            ),
        ),
        migrations.AddField(
            model_name="upload",
            name="outcome",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="change",
            name="language",
            field=models.CharField(
                choices=game.models.banks.language_choices, max_length=8, verbose_name="language"
            ),
        ),
        migrations.AlterField(
            model_name="change",
            name="undone",
            field=models.BooleanField(default=False, verbose_name="undone"),
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                ("session", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "word",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="game.word",
                    ),
                ),
            ],
        ),
    ]
