from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0004_desk"),
    ]

    operations = [
        migrations.AddField(
            model_name="bank",
            name="openers",
            field=models.JSONField(default=list),
        ),
    ]
