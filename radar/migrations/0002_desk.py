from django.db import migrations, models

import game.models.banks


class Migration(migrations.Migration):
    dependencies = [
        ("radar", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="radarword",
            options={
                "ordering": ("text", "language"),
                "verbose_name": "Radar word",
                "verbose_name_plural": "Radar words",
            },
        ),
        migrations.AlterField(
            model_name="radarword",
            name="language",
            field=models.CharField(
                choices=game.models.banks.language_choices, max_length=8, verbose_name="language"
            ),
        ),
        migrations.AlterField(
            model_name="radarword",
            name="reviewed",
            field=models.BooleanField(default=False, verbose_name="reviewed"),
        ),
        migrations.AlterField(
            model_name="radarword",
            name="status",
            field=models.CharField(
                choices=[("active", "Active"), ("rejected", "Rejected")],
                default="active",
                max_length=8,
                verbose_name="status",
            ),
        ),
    ]
