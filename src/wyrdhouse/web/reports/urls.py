from wyrdhouse.web.reports import filing, pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Battles", "reports:battles", "swords", order=20),)

urlpatterns = [
    pages.BattleListPage.route("battles/", name="battles"),
    filing.NewReportPage.route("battles/new/", name="new"),
    filing.ShortFormPage.route("battles/report/", name="report"),
    pages.BattlePage.route("battles/<int:battle>/", name="battle"),
]
