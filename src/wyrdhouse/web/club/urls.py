from wyrdhouse.app.actors import Role
from wyrdhouse.web.club import players, signing_in
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Players", "club:players", "people", order=80, needs=Role.ORGANISER),)

urlpatterns = [
    signing_in.SignInPage.route("account/", name="account"),
    signing_in.JoinPage.route("join/<slug:key>/", name="join"),
    signing_in.ClaimPage.route("organiser/<slug:key>/", name="claim"),
    players.PlayersPage.route("players/", name="players"),
    players.InvitationPage.route("players/<slug:member>/", name="invitation"),
]
