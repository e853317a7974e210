from django.urls import include, path

from cards.views import detail

app_name = "cards"
urlpatterns = [
    path("", include("cards.intake.urls")),
    path("cartes/<uuid:printing_id>/", detail.detail, name="detail"),
]
