from django.urls import path

from wyrdhouse.web.reports import filing, pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Battles", "reports:battles", "swords", order=20),)

urlpatterns = [
    path("c/<slug:campaign>/battles/", pages.BattleListPage.as_view(), name="battles"),
    path("c/<slug:campaign>/battles/new/", filing.NewReportPage.as_view(), name="new"),
    path("c/<slug:campaign>/battles/report/", filing.ShortFormPage.as_view(), name="report"),
    path("c/<slug:campaign>/battles/<int:battle>/", pages.BattlePage.as_view(), name="battle"),
]
