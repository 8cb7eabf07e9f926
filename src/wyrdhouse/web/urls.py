"""Every feature's routes, each in its own namespace."""

from django.urls import include, path

from wyrdhouse.web import FEATURES

urlpatterns = [path("", include((f"wyrdhouse.web.{name}.urls", name))) for name in FEATURES]

handler400 = "wyrdhouse.web.shell.errors.bad_request"
handler403 = "wyrdhouse.web.shell.errors.forbidden"
handler404 = "wyrdhouse.web.shell.errors.not_found"
handler500 = "wyrdhouse.web.shell.errors.server_error"
