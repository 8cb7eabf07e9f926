from django.urls import path

from wyrdhouse.web.shell.navigation import NavLink
from wyrdhouse.web.tracker import before_game, pages

LINKS = (NavLink("Tonight", "tracker:tonight", "dice", order=15),)

_GAME = "c/<slug:campaign>/tonight/<int:game>/"

urlpatterns = [
    path("c/<slug:campaign>/tonight/", before_game.PairingsPage.as_view(), name="tonight"),
    path(_GAME, before_game.GamePage.as_view(), name="game"),
    path(f"{_GAME}before/<slug:warband>/", before_game.PreBattlePage.as_view(), name="prelude"),
    path(f"{_GAME}track/", pages.TrackerPage.as_view(), name="track"),
    path(f"{_GAME}account/", pages.AccountPage.as_view(), name="account"),
    path(
        f"{_GAME}odds/<slug:model>/<slug:target>/", pages.TargetNumbersPage.as_view(), name="odds"
    ),
]
