from django.urls import path

from wyrdhouse.web.warbands import builder, founding, roster, warrior

_WARBAND = "c/<slug:campaign>/w/<slug:warband>/"

urlpatterns = [
    path("c/<slug:campaign>/w/new/", founding.NewWarband.as_view(), name="new"),
    path(_WARBAND, roster.RosterPage.as_view(), name="roster"),
    path(f"{_WARBAND}roster.pdf", roster.Printout.as_view(), name="pdf"),
    path(f"{_WARBAND}roster.yaml", roster.RosterFile.as_view(), name="file"),
    path(f"{_WARBAND}build/", builder.Builder.as_view(), name="build"),
    path(f"{_WARBAND}build/<slug:warrior>/", warrior.WarriorPage.as_view(), name="warrior"),
]
