from django.urls import include, path

from characters.views import vitals

app_name = "characters"
urlpatterns = [
    path("", include("characters.sheet.urls")),
    path("campagnes/<uuid:campaign_id>/en-tete/", vitals.header, name="header"),
    path("personnages/<uuid:character_id>/pv/", vitals.life, name="life"),
    path("", include("characters.collection.urls")),
    path("", include("characters.trades.urls")),
]
