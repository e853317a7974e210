from django.urls import path

from campaigns.views import journal

app_name = "campaigns"
urlpatterns = [
    path("campagnes/<uuid:campaign_id>/journal/", journal.journal, name="journal"),
]
