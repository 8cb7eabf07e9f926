from django.urls import path

from wyrdhouse.web.reports import filing, pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Battles", "reports:battles", "swords", order=20),)

urlpatterns = [
    path("c/<slug:campaign>/battles/", pages.Battles.as_view(), name="battles"),
    path("c/<slug:campaign>/battles/new/", filing.Muster.as_view(), name="new"),
    path("c/<slug:campaign>/battles/report/", filing.Report.as_view(), name="report"),
    path("c/<slug:campaign>/battles/<int:battle>/", pages.Fought.as_view(), name="battle"),
]
