from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("radar", "0003_own_banks"),
    ]

    operations = [
        migrations.AlterField(
            model_name="dailyboard",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
        migrations.AlterField(
            model_name="radarword",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
    ]
