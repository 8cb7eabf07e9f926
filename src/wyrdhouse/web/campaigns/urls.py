from wyrdhouse.app.actors import Role
from wyrdhouse.web.campaigns import pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (
    NavLink("Campaign", "campaigns:campaign", "tower", order=10, is_section=False),
    NavLink("Manage", "campaigns:manage", "key", order=90, needs=Role.ORGANISER),
)

urlpatterns = [
    pages.HomePage.route("", name="home"),
    pages.BackupsPage.route("backups/", name="backups"),
    pages.FrontPage.route("", name="campaign"),
    pages.ManagePage.route("manage/", name="manage"),
    pages.ExportPage.route("export/", name="export"),
]
