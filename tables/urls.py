from django.urls import path

from tables.accounts.views import account, administration
from tables.jobs import views as jobs
from tables.joining.views import claims
from tables.views import table

app_name = "tables"
urlpatterns = [
    path("connexion/", account.sign_in, name="sign_in"),
    path("deconnexion/", account.sign_out, name="sign_out"),
    path("compte/", account.account, name="account"),
    path("compte/nom/", account.rename, name="rename"),
    path("compte/identifiants/", account.credentials, name="credentials"),
    path("compte/supprimer/", account.delete, name="delete_account"),
    path("bienvenue/<slug:token>/", administration.welcome, name="welcome"),
    path("administration/", administration.administration, name="administration"),
    path("administration/invitations/", administration.invite, name="invite"),
    path("administration/invitations/<uuid:link_id>/revoquer/", administration.revoke, name="revoke"),
    path("administration/comptes/<uuid:user_id>/supprimer/", administration.dismiss, name="dismiss"),
    path("demandes/<uuid:claim_id>/", claims.claim, name="claim"),
    path("demandes/<uuid:claim_id>/direct/", claims.claim_stream, name="claim_stream"),
    path("tables/<uuid:table_id>/direct/", table.stream, name="stream"),
    path("journal/<uuid:entry_id>/annuler/", table.undo_entry, name="undo"),
    path("travaux/<uuid:job_id>/", jobs.page, name="job"),
    path("travaux/<uuid:job_id>/reponse/", jobs.answer, name="job_answer"),
    path("images/<uuid:picture_id>.webp", table.picture, name="picture"),
]
