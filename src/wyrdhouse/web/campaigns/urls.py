from django.urls import path

from wyrdhouse.app.actors import Role
from wyrdhouse.web.campaigns import pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (
    NavLink("Campaign", "campaigns:campaign", "tower", order=10, is_section=False),
    NavLink("Manage", "campaigns:manage", "key", order=90, needs=Role.ORGANISER),
)

urlpatterns = [
    path("", pages.HomePage.as_view(), name="home"),
    path("backups/", pages.BackupsPage.as_view(), name="backups"),
    path("c/<slug:campaign>/", pages.FrontPage.as_view(), name="campaign"),
    path("c/<slug:campaign>/manage/", pages.ManagePage.as_view(), name="manage"),
    path("c/<slug:campaign>/export/", pages.ExportPage.as_view(), name="export"),
]
