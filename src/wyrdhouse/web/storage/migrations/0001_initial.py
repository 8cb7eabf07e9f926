import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="CampaignRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(unique=True)),
                ("name", models.TextField()),
                ("is_demo", models.BooleanField(default=False)),
                ("revision", models.PositiveBigIntegerField(default=0)),
                ("affairs", models.TextField(default="{}")),
                ("club", models.TextField(default="{}")),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("onward", models.TextField()),
                ("at", models.DateTimeField(auto_now_add=True, db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="GameRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                ("number", models.PositiveIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.campaignrow",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="EventRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.gamerow",
                    ),
                ),
            ],
        ),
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
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.campaignrow",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WarbandRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                ("slug", models.SlugField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.campaignrow",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="EntryRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                ("number", models.PositiveIntegerField()),
                ("kind", models.TextField()),
                ("battle", models.PositiveIntegerField(null=True)),
                ("undoes", models.PositiveIntegerField(null=True)),
                ("is_parting", models.BooleanField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.campaignrow",
                    ),
                ),
                ("warbands", models.ManyToManyField(related_name="+", to="storage.warbandrow")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="BattleRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                ("number", models.PositiveIntegerField()),
                ("score", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.campaignrow",
                    ),
                ),
                ("warbands", models.ManyToManyField(related_name="+", to="storage.warbandrow")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DraftRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                ("key", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.campaignrow",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "key"), name="draftrow_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="EditionRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                ("number", models.PositiveIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.campaignrow",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "number"), name="editionrow_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="FixtureRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                ("number", models.PositiveIntegerField()),
                ("is_open", models.BooleanField(db_index=True)),
                ("revision", models.PositiveIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="storage.campaignrow",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "number"), name="fixturerow_key")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="gamerow",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="gamerow_key"),
        ),
        migrations.AddConstraint(
            model_name="keyrow",
            constraint=models.UniqueConstraint(fields=("campaign", "member"), name="keyrow_key"),
        ),
        migrations.AddConstraint(
            model_name="warbandrow",
            constraint=models.UniqueConstraint(fields=("campaign", "slug"), name="warbandrow_key"),
        ),
        migrations.AddIndex(
            model_name="entryrow",
            index=models.Index(
                fields=["campaign", "battle", "number"], name="storage_ent_campaig_2b72fe_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="entryrow",
            index=models.Index(
                fields=["campaign", "undoes"], name="storage_ent_campaig_96ce33_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="entryrow",
            index=models.Index(
                fields=["campaign", "is_parting", "number"], name="storage_ent_campaig_d194ab_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="entryrow",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="entryrow_key"),
        ),
        migrations.AddConstraint(
            model_name="battlerow",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="battlerow_key"),
        ),
    ]
