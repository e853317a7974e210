from django.urls import path

from world import views

app_name = "world"
_ENTRY = "monde/<uuid:world_entry_id>/"
urlpatterns = [
    path("campagnes/<uuid:campaign_id>/monde/ajouter/", views.new, name="new"),
    path(_ENTRY + "modifier/", views.edit, name="edit"),
    path(_ENTRY + "texte/", views.text, name="text"),
    path(_ENTRY + "reglage/", views.setting, name="setting"),
    path(_ENTRY + "image/", views.picture, name="picture"),
    path(_ENTRY + "faction/", views.faction, name="faction"),
    path(_ENTRY + "cartes/", views.add_cards, name="add_cards"),
    path(_ENTRY + "epingle/", views.pin, name="pin"),
    path(_ENTRY + "note/", views.note, name="note"),
    path(_ENTRY + "etat/", views.state, name="state"),
    path(_ENTRY + "pv/", views.life, name="life"),
    path(_ENTRY + "fusionner/", views.merge, name="merge"),
    path(_ENTRY + "separer/", views.separate, name="separate"),
    path(_ENTRY + "supprimer/", views.discard, name="discard"),
    path(_ENTRY + "restaurer/", views.recover, name="recover"),
    path("monde/cartes/<uuid:entry_card_id>/retirer/", views.remove_card, name="remove_card"),
]
