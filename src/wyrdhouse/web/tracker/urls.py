from django.urls import path

from wyrdhouse.web.shell.navigation import NavLink
from wyrdhouse.web.tracker import before, pages

LINKS = (NavLink("Tonight", "tracker:tonight", "dice", order=15),)

_GAME = "c/<slug:campaign>/tonight/<int:game>/"

urlpatterns = [
    path("c/<slug:campaign>/tonight/", before.Tonight.as_view(), name="tonight"),
    path(_GAME, before.Game.as_view(), name="game"),
    path(f"{_GAME}before/<slug:warband>/", before.Prelude.as_view(), name="prelude"),
    path(f"{_GAME}track/", pages.Tracker.as_view(), name="track"),
    path(f"{_GAME}account/", pages.Account.as_view(), name="account"),
    path(f"{_GAME}odds/<slug:model>/<slug:target>/", pages.SizingUp.as_view(), name="odds"),
]
