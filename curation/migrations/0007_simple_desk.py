import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("curation", "0006_followers"),
    ]

    operations = [
        migrations.AddField(
            model_name="change",
            name="act",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="change",
            name="details",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="upload",
            name="change",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="curation.change",
            ),
        ),
        migrations.AlterField(
            model_name="change",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
        migrations.AlterField(
            model_name="upload",
            name="language",
            field=models.CharField(max_length=20, verbose_name="word bank"),
        ),
    ]
