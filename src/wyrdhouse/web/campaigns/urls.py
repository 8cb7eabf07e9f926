from django.urls import path

from wyrdhouse.app.actors import Role
from wyrdhouse.web.campaigns import pages
from wyrdhouse.web.shell.navigation import Link

LINKS = (
    Link("Campaign", "campaigns:campaign", "tower", order=10, is_section=False),
    Link("Manage", "campaigns:manage", "key", order=90, needs=Role.ORGANISER),
)

urlpatterns = [
    path("", pages.Home.as_view(), name="home"),
    path("backups/", pages.Backups.as_view(), name="backups"),
    path("c/<slug:campaign>/", pages.Front.as_view(), name="campaign"),
    path("c/<slug:campaign>/manage/", pages.Manage.as_view(), name="manage"),
    path("c/<slug:campaign>/export/", pages.Export.as_view(), name="export"),
]
