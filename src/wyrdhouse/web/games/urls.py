from django.urls import path

from wyrdhouse.web.games import lobby, playing, watching
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Play", "games:games", "map", order=55),)

urlpatterns = [
    path("c/<slug:campaign>/games/", lobby.LobbyPage.as_view(), name="games"),
    path("c/<slug:campaign>/games/<int:game>/", playing.PlayPage.as_view(), name="play"),
    path("c/<slug:campaign>/games/<int:game>/watch/", watching.WatchPage.as_view(), name="watch"),
    path(
        "c/<slug:campaign>/playtests/<int:number>/",
        watching.PlaytestBattlePage.as_view(),
        name="trial",
    ),
]
