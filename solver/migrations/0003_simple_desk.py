from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0002_own_banks"),
    ]

    operations = [
        migrations.AlterField(
            model_name="rankingjob",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
    ]
