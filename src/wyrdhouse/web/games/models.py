from django.db import models

from wyrdhouse.web.storage.models import CampaignRow


class GameRow(models.Model):
    campaign = models.ForeignKey(CampaignRow, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()
    body = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="gamerow_key")]


class EventRow(models.Model):
    """A row each, so that a late move costs no more than an early one."""

    game = models.ForeignKey(GameRow, models.CASCADE, related_name="+")
    body = models.TextField()
