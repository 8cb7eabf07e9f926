import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("storage", "0001_tables"),
    ]

    operations = [
        migrations.CreateModel(
            name="KeyRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("member", models.SlugField()),
                ("key", models.CharField(max_length=64, unique=True)),
            ],
        ),
        migrations.AddField(
            model_name="battlerow",
            name="score",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="campaignrow",
            name="club",
            field=models.TextField(default="{}"),
        ),
        migrations.AddField(
            model_name="entryrow",
            name="is_parting",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="entryrow",
            index=models.Index(
                fields=["campaign", "is_parting", "number"], name="storage_ent_campaig_d194ab_idx"
            ),
        ),
        migrations.AddField(
            model_name="keyrow",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="storage.campaignrow",
            ),
        ),
        migrations.AddConstraint(
            model_name="keyrow",
            constraint=models.UniqueConstraint(fields=("campaign", "member"), name="keyrow_key"),
        ),
    ]
