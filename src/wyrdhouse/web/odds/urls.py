from functools import partial

from django.urls import path

from wyrdhouse.app.actors import Role
from wyrdhouse.web.odds import pages
from wyrdhouse.web.shell.navigation import NavLink

_outside = partial(NavLink, needs=Role.STRANGER, in_campaign=False)

LINKS = (
    NavLink("Odds", "odds:fights", "scales", order=50),
    _outside("Campaigns", "campaigns:home", "tower", order=10, is_section=False),
    _outside("Odds", "odds:open-fights", "scales", order=50),
)

urlpatterns = [
    path("odds/", pages.FightsPage.as_view(), name="open-fights"),
    path("odds/tables/", pages.TablesPage.as_view(), name="open-tables"),
    path("c/<slug:campaign>/odds/", pages.CampaignFightsPage.as_view(), name="fights"),
    path("c/<slug:campaign>/odds/tables/", pages.CampaignTablesPage.as_view(), name="tables"),
]
