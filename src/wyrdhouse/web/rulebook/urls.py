from django.urls import path

from wyrdhouse.web.rulebook import own, reading
from wyrdhouse.web.shell.navigation import Link

LINKS = (Link("Rules", "rulebook:rulebook", "book", order=40),)

urlpatterns = [
    path("c/<slug:campaign>/rules/", reading.Rulebook.as_view(), name="rulebook"),
    path("c/<slug:campaign>/rulebook.pdf", reading.Printed.as_view(), name="pdf"),
    path("c/<slug:campaign>/own-rules/", own.OwnRules.as_view(), name="own"),
    path("c/<slug:campaign>/own-rules/entry/<str:ref>/", own.EntryForm.as_view(), name="entry"),
    path("c/<slug:campaign>/own-rules/pack/", own.PackText.as_view(), name="pack"),
]
