from django.urls import path

from wyrdhouse.web.season import correcting, pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Season", "season:standings", "crown", order=25),)

_SEASON = "c/<slug:campaign>/season/"

urlpatterns = [
    path(_SEASON, pages.Standings.as_view(), name="standings"),
    path(f"{_SEASON}standings.csv", pages.Spreadsheet.as_view(), name="csv"),
    path(f"{_SEASON}fallen/", pages.Fallen.as_view(), name="fallen"),
    path(f"{_SEASON}captives/", pages.Captives.as_view(), name="captives"),
    path(f"{_SEASON}story/<slug:warband>/<slug:warrior>/", pages.StoryPage.as_view(), name="story"),
    path(
        "c/<slug:campaign>/battles/<int:battle>/correct/",
        correcting.Correct.as_view(),
        name="correct",
    ),
]
