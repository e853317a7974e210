from django.urls import path

from voleur.views import entrance, hosting, playing, table

_GAME = "voleur/parties/<uuid:game_id>/"
_ROUND = "voleur/manches/<uuid:round_id>/"
_PLAYER = "voleur/joueurs/<uuid:player_id>/"

app_name = "voleur"
urlpatterns = [
    path("voleur/", entrance.home, name="home"),
    path("voleur/regles/", entrance.guide, name="guide"),
    path("voleur/nouvelle/", entrance.create, name="create"),
    path("voleur/code/", entrance.find, name="find"),
    path("voleur/rejoindre/<slug:token>/", entrance.join, name="join"),
    path(_GAME, table.game, name="game"),
    path(_GAME + "invitation/", table.invitation, name="invitation"),
    path(_GAME + "reglages/", hosting.configure, name="configure"),
    path(_GAME + "places/ajouter/", hosting.add_seat, name="add_seat"),
    path(_GAME + "places/monter/", hosting.move_seat, {"by": -1}, name="seat_up"),
    path(_GAME + "places/descendre/", hosting.move_seat, {"by": 1}, name="seat_down"),
    path(_GAME + "places/retirer/", hosting.seat_presence, {"present": False}, name="remove_seat"),
    path(_GAME + "places/rappeler/", hosting.seat_presence, {"present": True}, name="restore_seat"),
    path(_GAME + "demandes/accepter/", hosting.answer_claim, {"granted": True}, name="grant"),
    path(_GAME + "demandes/refuser/", hosting.answer_claim, {"granted": False}, name="refuse"),
    path(_GAME + "distribuer/", hosting.deal, name="deal"),
    path(_GAME + "rassembler/", hosting.gather, name="gather"),
    path(_GAME + "annuler/", playing.undo, name="undo"),
    path(_GAME + "supprimer/", hosting.delete, name="delete"),
    path(_ROUND + "eliminations/", playing.report, name="report"),
    path(_ROUND + "eliminations/confirmer/", playing.answer_report, {"confirmed": True}, name="confirm"),
    path(_ROUND + "eliminations/contester/", playing.answer_report, {"confirmed": False}, name="contest"),
    path(_ROUND + "recit/", table.replay_step, name="replay"),
    path(_PLAYER + "pv/", playing.life, name="life"),
    path(_PLAYER + "secret/", playing.look, name="secret"),
    path(_PLAYER + "montrer/", playing.show, name="show"),
    path(_PLAYER + "elimination/", playing.fall, name="fall"),
]
