from functools import partial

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
    pages.FightsPage.route("odds/", name="open-fights"),
    pages.TablesPage.route("odds/tables/", name="open-tables"),
    pages.CampaignFightsPage.route("odds/", name="fights"),
    pages.CampaignTablesPage.route("odds/tables/", name="tables"),
]
