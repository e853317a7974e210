from django.urls import include, path

from cards.intake import views
from cards.views import photos

_questions = [
    path("recherche/", views.search, name="intake_search"),
    path("editions/", views.editions, name="intake_editions"),
    path("liste/", views.read, name="intake_read"),
    path("saisie/", views.typed, name="intake_typed"),
    path("parmi/", views.among, name="intake_among"),
    path("appareil/", photos.lend, name="intake_camera"),
]
urlpatterns = [
    path("cartes/choix/", include(_questions)),
    path("tables/<uuid:table_id>/cartes/choix/", include(_questions)),
]
