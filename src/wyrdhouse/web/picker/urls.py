from wyrdhouse.web.picker import pages

urlpatterns = [
    pages.NewCampaignPage.route("new/", name="start"),
    pages.ChangeRulesPage.route("rules/change/", name="change"),
]
