from django.urls import path

from wyrdhouse.web.playtests import pages

urlpatterns = [
    path("c/<slug:campaign>/playtests/", pages.PlaytestsPage.as_view(), name="playtests"),
    path(
        "c/<slug:campaign>/playtests/<int:number>/<str:name>",
        pages.PlaytestFilePage.as_view(),
        name="file",
    ),
]
