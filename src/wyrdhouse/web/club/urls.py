from django.urls import path

from wyrdhouse.app.actors import Role
from wyrdhouse.web.club import players, signing_in
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Players", "club:players", "people", order=80, needs=Role.ORGANISER),)

urlpatterns = [
    path("account/", signing_in.SignInPage.as_view(), name="account"),
    path("join/<slug:key>/", signing_in.JoinPage.as_view(), name="join"),
    path("organiser/<slug:key>/", signing_in.ClaimPage.as_view(), name="claim"),
    path("c/<slug:campaign>/players/", players.PlayersPage.as_view(), name="players"),
    path(
        "c/<slug:campaign>/players/<slug:member>/",
        players.InvitationPage.as_view(),
        name="invitation",
    ),
]
