from wyrdhouse.web.season import correcting, pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Season", "season:standings", "crown", order=25),)


urlpatterns = [
    pages.Standings.route("season/", name="standings"),
    pages.Spreadsheet.route("season/standings.csv", name="csv"),
    pages.Fallen.route("season/fallen/", name="fallen"),
    pages.Captives.route("season/captives/", name="captives"),
    pages.StoryPage.route("season/story/<slug:warband>/<slug:warrior>/", name="story"),
    correcting.Correct.route("battles/<int:battle>/correct/", name="correct"),
]
