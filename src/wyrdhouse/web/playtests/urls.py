from django.urls import path

from wyrdhouse.web.playtests import pages

urlpatterns = [
    path("c/<slug:campaign>/playtests/", pages.Playtests.as_view(), name="playtests"),
    path("c/<slug:campaign>/playtests/<int:number>/<str:name>", pages.File.as_view(), name="file"),
]
