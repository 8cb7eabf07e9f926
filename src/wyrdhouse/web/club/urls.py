from django.urls import path

from wyrdhouse.app.actors import Role
from wyrdhouse.web.club import players, signing_in
from wyrdhouse.web.shell.navigation import Link

LINKS = (Link("Players", "club:players", "people", order=80, needs=Role.ORGANISER),)

urlpatterns = [
    path("account/", signing_in.Account.as_view(), name="account"),
    path("join/<slug:key>/", signing_in.Join.as_view(), name="join"),
    path("organiser/<slug:key>/", signing_in.Claim.as_view(), name="claim"),
    path("c/<slug:campaign>/players/", players.Players.as_view(), name="players"),
    path(
        "c/<slug:campaign>/players/<slug:member>/", players.Invitation.as_view(), name="invitation"
    ),
]
