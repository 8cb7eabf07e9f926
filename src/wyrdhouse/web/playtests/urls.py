from wyrdhouse.web.playtests import pages

urlpatterns = [
    pages.PlaytestsPage.route("playtests/", name="playtests"),
    pages.PlaytestFilePage.route("playtests/<int:number>/<str:name>", name="file"),
]
