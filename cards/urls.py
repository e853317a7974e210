from django.urls import path

from cards.views import detail

app_name = "cards"
urlpatterns = [
    path("cartes/<uuid:printing_id>/", detail.detail, name="detail"),
]
