from wyrdhouse.web.rulebook import own_rules, pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Rules", "rulebook:rulebook", "book", order=40),)

urlpatterns = [
    pages.RulebookPage.route("rules/", name="rulebook"),
    pages.RulebookPdfPage.route("rulebook.pdf", name="pdf"),
    own_rules.OwnRulesPage.route("own-rules/", name="own"),
    own_rules.EntryPage.route("own-rules/entry/<str:ref>/", name="entry"),
    own_rules.PackTextPage.route("own-rules/pack/", name="pack"),
]
