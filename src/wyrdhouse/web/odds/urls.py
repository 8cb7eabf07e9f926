from django.urls import path

from wyrdhouse.web.odds import pages
from wyrdhouse.web.shell.navigation import Link

LINKS = (
    Link("Odds", "odds:fights", "scales", order=50),
    Link("Campaigns", "campaigns:home", "tower", order=10, in_campaign=False, is_section=False),
    Link("Odds", "odds:open-fights", "scales", order=50, in_campaign=False),
)

urlpatterns = [
    path("odds/", pages.Fights.as_view(), name="open-fights"),
    path("odds/tables/", pages.Tables.as_view(), name="open-tables"),
    path("c/<slug:campaign>/odds/", pages.CampaignFights.as_view(), name="fights"),
    path("c/<slug:campaign>/odds/tables/", pages.CampaignTables.as_view(), name="tables"),
]
