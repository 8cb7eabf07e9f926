from django.urls import path

from wyrdhouse.web.postbattle import pages

urlpatterns = [
    path("c/<slug:campaign>/due/<slug:warband>/", pages.NextSequencePage.as_view(), name="next"),
    path(
        "c/<slug:campaign>/battles/<int:battle>/after/<slug:warband>/",
        pages.PostBattlePage.as_view(),
        name="sequence",
    ),
    path(
        "c/<slug:campaign>/offers/<slug:warband>/<path:offer>/",
        pages.OfferPage.as_view(),
        name="offer",
    ),
]
