from django.urls import path

from wyrdhouse.web.picker import pages

urlpatterns = [
    path("new/", pages.NewCampaignPage.as_view(), name="start"),
    path("c/<slug:campaign>/rules/change/", pages.ChangeRulesPage.as_view(), name="change"),
]
