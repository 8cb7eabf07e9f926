from wyrdhouse.web.postbattle import pages

urlpatterns = [
    pages.NextSequencePage.route("due/<slug:warband>/", name="next"),
    pages.PostBattlePage.route("battles/<int:battle>/after/<slug:warband>/", name="sequence"),
    pages.OfferPage.route("offers/<slug:warband>/<path:offer>/", name="offer"),
]
