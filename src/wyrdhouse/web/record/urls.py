from wyrdhouse.web.record import pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Record", "record:campaign", "scroll", order=30),)

urlpatterns = [
    pages.Record.route("record/", name="campaign"),
    pages.Record.route("record/<slug:warband>/", name="warband"),
]
