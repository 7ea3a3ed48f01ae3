from django.db import migrations, models

import game.models.banks


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0003_day_drawn"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="word",
            name="unique_word",
        ),
        migrations.AddField(
            model_name="word",
            name="retired",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="word",
            name="target_since",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="word",
            name="difficulty",
            field=models.FloatField(editable=False, null=True, verbose_name="difficulty"),
        ),
        migrations.AlterField(
            model_name="word",
            name="hint",
            field=models.CharField(blank=True, max_length=80, verbose_name="hint"),
        ),
        migrations.AlterField(
            model_name="word",
            name="language",
            field=models.CharField(
                choices=game.models.banks.language_choices, max_length=8, verbose_name="language"
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="par",
            field=models.FloatField(editable=False, null=True, verbose_name="par"),
        ),
        migrations.AlterField(
            model_name="word",
            name="reviewed",
            field=models.BooleanField(default=False, verbose_name="reviewed"),
        ),
        migrations.AlterField(
            model_name="word",
            name="status",
            field=models.CharField(
                choices=[
                    ("target", "Target"),
                    ("guess", "Guess"),
                    ("hidden", "Hidden"),
                    ("rejected", "Rejected"),
                ],
                default="guess",
                max_length=8,
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="unsolvable",
            field=models.BooleanField(
                default=False, editable=False, verbose_name="no solver gets it in six"
            ),
        ),
        migrations.AddConstraint(
            model_name="word",
            constraint=models.UniqueConstraint(
                models.F("language"),
                models.F("text"),
                condition=models.Q(("retired", False)),
                name="unique_word",
            ),
        ),
    ]
