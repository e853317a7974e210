from django.urls import path

from scenarios.combat.views import aftermath, field, fighters, opening, screens

CAMPAIGN = "campagnes/<uuid:campaign_id>/combats/"
FIGHT = "combats/<uuid:fight_id>/"
FIGHTER = "combattants/<uuid:fighter_id>/"
PIECE = "permanents/<uuid:piece_id>/"

app_name = "combat"
urlpatterns = [
    path("elements/<uuid:item_id>/combattre/", opening.start, name="start"),
    path(CAMPAIGN, screens.index, name="list"),
    path(f"{CAMPAIGN}nouveau/", opening.new, name="new"),
    path(FIGHT, screens.fight, name="fight"),
    path(f"{FIGHT}pv/", field.enemy_life, name="enemy_life"),
    path(f"{FIGHT}tour-suivant/", field.next_turn, name="next_turn"),
    path(f"{FIGHT}sans-tours/", field.stop_counting, name="stop_counting"),
    path(f"{FIGHT}passer-un-tour/", field.enemy_skip, name="enemy_skip"),
    path(f"{FIGHT}ajuster/", field.adjust, name="adjust"),
    path(f"{FIGHT}cartes/", field.deploy, name="deploy"),
    path(f"{FIGHT}arrivee/", field.arrive, name="arrive"),
    path(f"{FIGHT}porter/", fighters.carry, name="carry"),
    path(f"{FIGHT}terminer/", field.finish, name="finish"),
    path(f"{FIGHT}vainqueur/", field.award, name="award"),
    path(f"{FIGHT}etaler/", aftermath.lay_out, name="lay_out"),
    path(f"{FIGHT}clore/", aftermath.close, name="close"),
    path(FIGHTER, aftermath.settle, name="settle"),
    path(f"{FIGHTER}accepter/", opening.accept, name="accept"),
    path(f"{FIGHTER}renoncer/", opening.decline, name="decline"),
    path(f"{FIGHTER}rejoindre/", fighters.join, name="join"),
    path(f"{FIGHTER}quitter/", fighters.leave, name="leave"),
    path(f"{FIGHTER}deck/", fighters.deck, name="deck"),
    path(f"{FIGHTER}pv/", fighters.life, name="life"),
    path(f"{FIGHTER}jeton/", fighters.token, name="token"),
    path(f"{FIGHTER}loyaute/", fighters.loyalty, name="loyalty"),
    path(f"{FIGHTER}capacite/", fighters.ability, name="ability"),
    path(f"{FIGHTER}passer-un-tour/", fighters.skip, name="skip"),
    path(f"{FIGHTER}compter/", aftermath.count, name="count"),
    path(f"{FIGHTER}pertes/", aftermath.give_back, name="give_back"),
    path(f"{FIGHTER}pertes/apercu/", aftermath.preview, name="preview"),
    path(f"{FIGHTER}butin/", aftermath.take, name="take"),
    path(f"{FIGHTER}sans-butin/", aftermath.take_nothing, name="take_nothing"),
    path(f"{FIGHTER}remettre/", aftermath.cede, name="cede"),
    path(f"{PIECE}marqueurs/", field.piece_counters, name="piece_counters"),
    path(f"{PIECE}zone/", field.piece_place, name="piece_place"),
]
