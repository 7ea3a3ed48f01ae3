from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0007_occasions_and_counts"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="bank",
            options={
                "ordering": ("position", "first_day", "language"),
                "verbose_name": "word bank",
                "verbose_name_plural": "word banks",
            },
        ),
        migrations.AlterModelOptions(
            name="site",
            options={"verbose_name": "site"},
        ),
        migrations.AddField(
            model_name="bank",
            name="held_day",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="bank",
            name="last_zone",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="bank",
            name="noteless",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="bank",
            name="closed",
            field=models.BooleanField(default=False, verbose_name="off the site"),
        ),
        migrations.AlterField(
            model_name="bank",
            name="language",
            field=models.CharField(
                max_length=20, primary_key=True, serialize=False, verbose_name="word bank"
            ),
        ),
        migrations.AlterField(
            model_name="day",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
        migrations.AlterField(
            model_name="daycount",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
        migrations.AlterField(
            model_name="refusedword",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
        migrations.AlterField(
            model_name="word",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
        migrations.AlterField(
            model_name="wordcount",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
    ]
