from django.urls import path

from campaigns.views import journal, named_card

app_name = "campaigns"
urlpatterns = [
    path("campagnes/<uuid:campaign_id>/carte/", named_card.named_card, name="named_card"),
    path("campagnes/<uuid:campaign_id>/journal/", journal.journal, name="journal"),
]
