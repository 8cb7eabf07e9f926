from wyrdhouse.web.games import lobby, playing, watching
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Play", "games:games", "map", order=55),)

urlpatterns = [
    lobby.LobbyPage.route("games/", name="games"),
    playing.PlayPage.route("games/<int:game>/", name="play"),
    watching.WatchPage.route("games/<int:game>/watch/", name="watch"),
    watching.PlaytestBattlePage.route("playtests/<int:number>/", name="trial"),
]
