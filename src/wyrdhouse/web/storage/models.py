"""The tables. JSON is kept as text, which every database gives back exactly as it was written."""

from django.db import models

HIDDEN = "~"
"""This begins the slug of a campaign that is unfinished or deleted. No address can hold it."""


class _Visible(models.Manager["CampaignRow"]):
    def get_queryset(self) -> models.QuerySet["CampaignRow"]:
        return super().get_queryset().exclude(slug__startswith=HIDDEN)


class CampaignRow(models.Model):
    slug = models.SlugField(unique=True)
    name = models.TextField()
    is_demo = models.BooleanField(default=False)
    revision = models.PositiveBigIntegerField(default=0)
    affairs = models.TextField(default="{}")
    club = models.TextField(default="{}")

    objects = _Visible()
    with_hidden = models.Manager["CampaignRow"]()


class _Part(models.Model):
    campaign = models.ForeignKey(CampaignRow, models.CASCADE, related_name="+")
    body = models.TextField()

    class Meta:
        abstract = True


class _Numbered(_Part):
    number = models.PositiveIntegerField()

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="%(class)s_key")]


class EditionRow(_Numbered):
    pass


class WarbandRow(_Part):
    """Its body is the roster as it stands, which the record can rebuild."""

    slug = models.SlugField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "slug"], name="warbandrow_key")]


class BattleRow(_Numbered):
    warbands = models.ManyToManyField(WarbandRow, related_name="+")
    score = models.TextField()
    """This holds all that the standings need of the battle."""


class EntryRow(_Numbered):
    """An entry is written once, and never changed."""

    warbands = models.ManyToManyField(WarbandRow, related_name="+")
    kind = models.TextField()
    battle = models.PositiveIntegerField(null=True)
    undoes = models.PositiveIntegerField(null=True)
    is_parting = models.BooleanField()
    """This is true if a warrior left a roster in it, or was handed back."""

    class Meta(_Numbered.Meta):
        indexes = [
            models.Index(fields=["campaign", "battle", "number"]),
            models.Index(fields=["campaign", "undoes"]),
            models.Index(fields=["campaign", "is_parting", "number"]),
        ]


class FixtureRow(_Numbered):
    is_open = models.BooleanField(db_index=True)
    revision = models.PositiveIntegerField()


class GameRow(_Numbered):
    pass


class EventRow(models.Model):
    """Each event has a row, so that a late move in a game costs no more than an early one."""

    game = models.ForeignKey(GameRow, models.CASCADE, related_name="+")
    body = models.TextField()


class DraftRow(_Part):
    key = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="draftrow_key")]


class KeyRow(models.Model):
    """This holds the secret in a member's link. No export or backup includes it."""

    campaign = models.ForeignKey(CampaignRow, models.CASCADE, related_name="+")
    member = models.SlugField()
    key = models.CharField(max_length=64, unique=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "member"], name="keyrow_key")]


class Receipt(models.Model):
    """A receipt says that a request has been acted on, and where it redirected."""

    key = models.CharField(max_length=64, primary_key=True)
    onward = models.TextField()
    at = models.DateTimeField(auto_now_add=True, db_index=True)
