from django.urls import path

from scenarios.combat.views import (
    challenges,
    end,
    fighters,
    loot,
    losses,
    pieces,
    poison,
    screens,
    start,
    tokens,
    turns,
)

CAMPAIGN = "campagnes/<uuid:campaign_id>/combats/"
FIGHT = "combats/<uuid:fight_id>/"
FIGHTER = "combattants/<uuid:fighter_id>/"
PIECE = "permanents/<uuid:piece_id>/"

app_name = "combat"
urlpatterns = [
    path("elements/<uuid:item_id>/combattre/", start.start, name="start"),
    path(CAMPAIGN, screens.index, name="list"),
    path(f"{CAMPAIGN}nouveau/", start.new, name="new"),
    path(FIGHT, screens.fight, name="fight"),
    path(f"{FIGHT}pv/", pieces.enemy_life, name="enemy_life"),
    path(f"{FIGHT}poison/", poison.of_enemy, name="enemy_poison"),
    path(f"{FIGHT}poursuite/", start.pursue, name="pursue"),
    path(f"{FIGHT}tour-suivant/", turns.next_turn, name="next_turn"),
    path(f"{FIGHT}sans-tours/", turns.stop_counting, name="stop_counting"),
    path(f"{FIGHT}passer-un-tour/", turns.enemy_skip, name="enemy_skip"),
    path(f"{FIGHT}ajuster/", start.adjust, name="adjust"),
    path(f"{FIGHT}cartes/", pieces.deploy, name="deploy"),
    path(f"{FIGHT}arrivee/", start.arrive, name="arrive"),
    path(f"{FIGHT}porter/", fighters.carry, name="carry"),
    path(f"{FIGHT}terminer/", end.finish, name="finish"),
    path(f"{FIGHT}vainqueur/", end.award, name="award"),
    path(f"{FIGHT}etaler/", loot.lay_out, name="lay_out"),
    path(f"{FIGHT}clore/", losses.close, name="close"),
    path(FIGHTER, losses.settle, name="settle"),
    path(f"{FIGHTER}gestes/", screens.moves, name="moves"),
    path(f"{FIGHTER}accepter/", challenges.accept, name="accept"),
    path(f"{FIGHTER}renoncer/", challenges.decline, name="decline"),
    path(f"{FIGHTER}rejoindre/", fighters.join, name="join"),
    path(f"{FIGHTER}quitter/", fighters.leave, name="leave"),
    path(f"{FIGHTER}deck/", fighters.deck, name="deck"),
    path(f"{FIGHTER}pv/", fighters.life, name="life"),
    path(f"{FIGHTER}poison/", poison.of_fighter, name="poison"),
    path(f"{FIGHTER}jeton/", tokens.token, name="token"),
    path(f"{FIGHTER}loyaute/", tokens.loyalty, name="loyalty"),
    path(f"{FIGHTER}capacite/", tokens.ability, name="ability"),
    path(f"{FIGHTER}passer-un-tour/", turns.skip, name="skip"),
    path(f"{FIGHTER}compter/", losses.count, name="count"),
    path(f"{FIGHTER}pertes/", losses.give_back, name="give_back"),
    path(f"{FIGHTER}pertes/apercu/", losses.preview, name="preview"),
    path(f"{FIGHTER}butin/", loot.take, name="take"),
    path(f"{FIGHTER}sans-butin/", loot.take_nothing, name="take_nothing"),
    path(f"{FIGHTER}remettre/", loot.cede, name="cede"),
    path(f"{PIECE}marqueurs/", pieces.piece_counters, name="piece_counters"),
    path(f"{PIECE}zone/", pieces.piece_place, name="piece_place"),
]
