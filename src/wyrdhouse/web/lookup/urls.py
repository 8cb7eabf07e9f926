from wyrdhouse.app.actors import Role
from wyrdhouse.web.lookup import allowing, pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (
    NavLink("Look up", "lookup:index", "lens", order=47),
    NavLink("Look up", "lookup:open-index", "lens", 47, Role.STRANGER, in_campaign=False),
)

urlpatterns = [
    pages.IndexPage.route("look-up/", name="open-index"),
    pages.ArticlePage.route("look-up/<str:ref>/", name="open-article"),
    pages.CampaignIndexPage.route("look-up/", name="index"),
    pages.CampaignArticlePage.route("look-up/<str:ref>/", name="article"),
    allowing.AllowingPage.route("allowed/", name="allowed"),
]
