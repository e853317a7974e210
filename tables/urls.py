from django.urls import path

from tables.accounts import administration
from tables.accounts import views as accounts
from tables.joining import views as joining
from tables.views import table

app_name = "tables"
urlpatterns = [
    path("connexion/", accounts.sign_in, name="sign_in"),
    path("deconnexion/", accounts.sign_out, name="sign_out"),
    path("compte/", accounts.account, name="account"),
    path("compte/nom/", accounts.rename, name="rename"),
    path("compte/identifiants/", accounts.credentials, name="credentials"),
    path("compte/supprimer/", accounts.delete, name="delete_account"),
    path("bienvenue/<slug:token>/", administration.welcome, name="welcome"),
    path("administration/", administration.administration, name="administration"),
    path("administration/invitations/", administration.invite, name="invite"),
    path("administration/invitations/<uuid:link_id>/revoquer/", administration.revoke, name="revoke"),
    path("demandes/<uuid:claim_id>/", joining.claim, name="claim"),
    path("demandes/<uuid:claim_id>/direct/", joining.claim_stream, name="claim_stream"),
    path("tables/<uuid:table_id>/direct/", table.stream, name="stream"),
    path("journal/<uuid:entry_id>/annuler/", table.undo_entry, name="undo"),
    path("images/<uuid:picture_id>.webp", table.picture, name="picture"),
]
