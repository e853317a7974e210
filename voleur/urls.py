from django.urls import path

from voleur.views import joining, lobby, rounds, secrets, table

_GAME = "voleur/parties/<uuid:game_id>/"
_ROUND = "voleur/manches/<uuid:round_id>/"
_PLAYER = "voleur/joueurs/<uuid:player_id>/"

app_name = "voleur"
urlpatterns = [
    path("voleur/", joining.home, name="home"),
    path("voleur/regles/", joining.guide, name="guide"),
    path("voleur/nouvelle/", joining.create, name="create"),
    path("voleur/code/", joining.find, name="find"),
    path("voleur/rejoindre/<slug:token>/", joining.join, name="join"),
    path(_GAME, table.game, name="game"),
    path(_GAME + "invitation/", table.invitation, name="invitation"),
    path(_GAME + "reglages/", lobby.configure, name="configure"),
    path(_GAME + "places/ajouter/", lobby.add_seat, name="add_seat"),
    path(_GAME + "places/monter/", lobby.move_seat, {"by": -1}, name="seat_up"),
    path(_GAME + "places/descendre/", lobby.move_seat, {"by": 1}, name="seat_down"),
    path(_GAME + "places/retirer/", lobby.seat_presence, {"present": False}, name="remove_seat"),
    path(_GAME + "places/rappeler/", lobby.seat_presence, {"present": True}, name="restore_seat"),
    path(_GAME + "demandes/accepter/", lobby.answer_claim, {"granted": True}, name="grant"),
    path(_GAME + "demandes/refuser/", lobby.answer_claim, {"granted": False}, name="refuse"),
    path(_GAME + "distribuer/", lobby.deal, name="deal"),
    path(_GAME + "rassembler/", lobby.gather, name="gather"),
    path(_GAME + "annuler/", rounds.undo, name="undo"),
    path(_GAME + "supprimer/", lobby.delete, name="delete"),
    path(_ROUND + "eliminations/", rounds.report, name="report"),
    path(_ROUND + "eliminations/confirmer/", rounds.answer_report, {"confirmed": True}, name="confirm"),
    path(_ROUND + "eliminations/contester/", rounds.answer_report, {"confirmed": False}, name="contest"),
    path(_ROUND + "recit/", table.replay_step, name="replay"),
    path(_PLAYER + "pv/", rounds.life, name="life"),
    path(_PLAYER + "secret/", secrets.look, name="secret"),
    path(_PLAYER + "montrer/", secrets.show, name="show"),
    path(_PLAYER + "elimination/", rounds.fall, name="fall"),
]
