from django.urls import path

from wyrdhouse.web.picker import pages

urlpatterns = [
    path("new/", pages.Start.as_view(), name="start"),
    path("c/<slug:campaign>/rules/change/", pages.Change.as_view(), name="change"),
]
