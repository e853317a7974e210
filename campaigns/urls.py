from django.urls import path

from campaigns.views import campaign, journal, mjs, named_card, players, settings

_CAMPAIGN = "campagnes/<uuid:campaign_id>/"

app_name = "campaigns"
urlpatterns = [
    path("campagnes/nouvelle/", campaign.create, name="create"),
    path("rejoindre/<slug:token>/", campaign.join, name="join"),
    path(_CAMPAIGN, campaign.home, name="home"),
    path(_CAMPAIGN + "journal/", journal.journal, name="journal"),
    path(_CAMPAIGN + "carte/", named_card.named_card, name="named_card"),
    path(_CAMPAIGN + "joueurs/", players.players, name="settings"),
    path(_CAMPAIGN + "lien/renouveler/", players.renew_link, name="renew_link"),
    path(_CAMPAIGN + "lien/revoquer/", players.revoke_link, name="revoke_link"),
    path(_CAMPAIGN + "vue-du-mj/", players.view_as_mj, name="view_as_mj"),
    path(_CAMPAIGN + "regles-maison/", settings.house_rules, name="house_rules"),
    path(_CAMPAIGN + "reglages/", settings.details, name="details"),
    path(_CAMPAIGN + "reglages/nom/", settings.rename, name="rename"),
    path(_CAMPAIGN + "reglages/texte/", settings.write, name="write"),
    path(_CAMPAIGN + "plans/ajouter/", settings.add_plane, name="add_plane"),
    path(_CAMPAIGN + "plans/retirer/", settings.remove_plane, name="remove_plane"),
    path(_CAMPAIGN + "supprimer/", settings.delete, name="delete"),
    path(_CAMPAIGN + "second-mj/", mjs.name_second, name="name_second"),
    path(_CAMPAIGN + "passer-la-main/", mjs.hand_over, name="hand_over"),
    path("places/<uuid:seat_id>/quitter-l-ecran/", mjs.dismiss_second, name="dismiss_second"),
    path("places/<uuid:seat_id>/retirer/", players.remove, name="remove_player"),
    path("places/<uuid:seat_id>/retablir/", players.bring_back, name="bring_back"),
    path("places/<uuid:seat_id>/voir/", players.view_as, name="view_as"),
    path("demandes/<uuid:claim_id>/examiner/", players.claim, name="claim"),
    path("demandes/<uuid:claim_id>/accepter/", players.grant, name="grant"),
    path("demandes/<uuid:claim_id>/refuser/", players.refuse, name="refuse"),
]
