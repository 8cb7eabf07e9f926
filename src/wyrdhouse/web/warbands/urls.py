from django.urls import path

from wyrdhouse.web.warbands import builder, founding, roster, warrior

_WARBAND = "c/<slug:campaign>/w/<slug:warband>/"

urlpatterns = [
    path("c/<slug:campaign>/w/new/", founding.NewWarbandPage.as_view(), name="new"),
    path(_WARBAND, roster.RosterPage.as_view(), name="roster"),
    path(f"{_WARBAND}roster.pdf", roster.RosterPdfPage.as_view(), name="pdf"),
    path(f"{_WARBAND}roster.yaml", roster.RosterFilePage.as_view(), name="file"),
    path(f"{_WARBAND}build/", builder.BuilderPage.as_view(), name="build"),
    path(f"{_WARBAND}build/<slug:warrior>/", warrior.WarriorPage.as_view(), name="warrior"),
]
