from django.urls import include, path

from arpenteur_site import views

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("campagnes/<uuid:campaign_id>/bandeau/", views.banners, name="banners"),
    path("", include("tables.urls")),
    path("", include("cards.urls")),
    path("", include("campaigns.urls")),
    path("", include("voleur.urls")),
    path("", include("characters.urls")),
    path("", include("shops.urls")),
    path("", include("scenarios.prep.urls")),
    path("", include("scenarios.play.urls")),
    path("", include("scenarios.combat.urls")),
    path("", include("scenarios.ending.urls")),
]
