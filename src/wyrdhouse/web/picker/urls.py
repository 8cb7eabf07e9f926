from django.urls import path

from wyrdhouse.web.picker import pages
from wyrdhouse.web.shell.navigation import Link

LINKS = (Link("Rules", "picker:rules", "book", order=40),)

urlpatterns = [
    path("new/", pages.Start.as_view(), name="start"),
    path("c/<slug:campaign>/rules/", pages.InPlay.as_view(), name="rules"),
    path("c/<slug:campaign>/rules/change/", pages.Change.as_view(), name="change"),
]
