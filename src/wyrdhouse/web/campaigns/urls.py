from django.urls import path

from wyrdhouse.web.campaigns import pages
from wyrdhouse.web.shell.navigation import Link

LINKS = (Link("Campaign", "campaigns:campaign", "tower", order=10),)

urlpatterns = [
    path("", pages.Home.as_view(), name="home"),
    path("c/<slug:campaign>/", pages.Front.as_view(), name="campaign"),
]
