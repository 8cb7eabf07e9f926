from django.urls import path

from wyrdhouse.web.rulebook import own_rules, pages
from wyrdhouse.web.shell.navigation import NavLink

LINKS = (NavLink("Rules", "rulebook:rulebook", "book", order=40),)

urlpatterns = [
    path("c/<slug:campaign>/rules/", pages.RulebookPage.as_view(), name="rulebook"),
    path("c/<slug:campaign>/rulebook.pdf", pages.RulebookPdfPage.as_view(), name="pdf"),
    path("c/<slug:campaign>/own-rules/", own_rules.OwnRulesPage.as_view(), name="own"),
    path(
        "c/<slug:campaign>/own-rules/entry/<str:ref>/", own_rules.EntryPage.as_view(), name="entry"
    ),
    path("c/<slug:campaign>/own-rules/pack/", own_rules.PackTextPage.as_view(), name="pack"),
]
