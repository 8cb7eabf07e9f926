from django.urls import path

from wyrdhouse.web.record import pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Record", "record:campaign", "scroll", order=30),)

urlpatterns = [
    path("c/<slug:campaign>/record/", pages.Record.as_view(), name="campaign"),
    path("c/<slug:campaign>/record/<slug:warband>/", pages.Record.as_view(), name="warband"),
]
