from wyrdhouse.web.shell.navigation import NavLink
from wyrdhouse.web.tracker import before_game, pages

LINKS = (NavLink("Tonight", "tracker:tonight", "dice", order=15),)


urlpatterns = [
    before_game.PairingsPage.route("tonight/", name="tonight"),
    before_game.GamePage.route("", name="game"),
    before_game.PreBattlePage.route("before/<slug:warband>/", name="prelude"),
    pages.TrackerPage.route("track/", name="track"),
    pages.AccountPage.route("account/", name="account"),
    pages.TargetNumbersPage.route("odds/<slug:model>/<slug:target>/", name="odds"),
]
