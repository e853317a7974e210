from django.urls import path

from scenarios.play.views import (
    casting,
    damage,
    dice,
    gifts,
    items,
    ongoing,
    presence,
    scenario,
    screens,
    tv,
    whispers,
    world,
)

CAMPAIGN = "campagnes/<uuid:campaign_id>/"
SCENARIO = "scenarios/<uuid:scenario_id>/"
ITEM = "elements/<uuid:item_id>/"
CHARACTER = "personnages/<uuid:character_id>/"
PARTICIPANT = "participants/<uuid:participant_id>/"
COPY = "exemplaires/<uuid:copy_id>/"

app_name = "play"
urlpatterns = [
    path(CAMPAIGN + "jeu/", screens.screen, name="screen"),
    path(CAMPAIGN + "jeu/plus/", screens.more, name="more"),
    path(CAMPAIGN + "table/", screens.table, name="table"),
    path(CAMPAIGN + "tele/", tv.tv, name="tv"),
    path(SCENARIO + "commencer/", scenario.start, name="start"),
    path(SCENARIO + "commencer/valider/", scenario.begin, name="begin"),
    path(SCENARIO + "pause/", scenario.pause, name="pause"),
    path(SCENARIO + "presences/", scenario.seating, name="seating"),
    path(SCENARIO + "presences/valider/", scenario.reseat, name="reseat"),
    path(SCENARIO + "rejoindre/", scenario.join, name="join"),
    path(SCENARIO + "reveler/", items.reveal, name="reveal"),
    path(SCENARIO + "noter/", world.jot, name="jot"),
    path(CAMPAIGN + "improviser/", world.panel, name="improvisation"),
    path(CAMPAIGN + "improviser/valider/", world.improvise, name="improvise"),
    path(CAMPAIGN + "en-cours/", ongoing.set_end, name="ongoing"),
    path("monde/<uuid:world_entry_id>/reveler/", world.reveal, name="reveal_entry"),
    path("monde/<uuid:world_entry_id>/cacher/", world.hide, name="hide_entry"),
    path("monde/cartes/<uuid:entry_card_id>/jouer/", world.play_card, name="npc_card"),
    path(ITEM + "en-jeu/", items.detail, name="item"),
    path(ITEM + "cacher/", items.hide, name="hide"),
    path(ITEM + "accomplir/", items.complete, name="complete"),
    path(ITEM + "recompense/", items.reward, name="reward"),
    path(ITEM + "recompense/verser/", items.pay, name="pay"),
    path(CAMPAIGN + "jeu/donner/", gifts.panel, name="gift"),
    path(CAMPAIGN + "jeu/donner/valider/", gifts.give, name="give"),
    path(CAMPAIGN + "test/", dice.test, name="test"),
    path(CAMPAIGN + "test/chances/", dice.odds, name="odds"),
    path(CAMPAIGN + "test/demander/", dice.ask, name="ask"),
    path("tests/<uuid:trial_id>/lancer/", dice.answer_all, name="answer_all"),
    path("tests/<uuid:trial_id>/clore/", dice.close, name="close_test"),
    path("jets/<uuid:attempt_id>/lancer/", dice.answer, name="answer"),
    path(CAMPAIGN + "des/", dice.roller, name="roller"),
    path(CAMPAIGN + "des/lancer/", dice.roll, name="roll"),
    path(CAMPAIGN + "degats/", damage.panel, name="damage"),
    path(CAMPAIGN + "degats/apercu/", damage.forecast, name="forecast"),
    path(CAMPAIGN + "degats/lancer/", damage.deal, name="deal"),
    path(CHARACTER + "jouer/", casting.choose, name="cast"),
    path(COPY + "jouer/", casting.prepare, name="cast_card"),
    path(COPY + "jouer/paiement/", casting.payment, name="payment"),
    path(COPY + "jouer/valider/", casting.cast, name="play_card"),
    path("cartes-jouees/<uuid:played_card_id>/regler/", casting.settle, name="settle"),
    path(CHARACTER + "a-table/", presence.member, name="member"),
    path(CHARACTER + "a-table/lever-un-etat/", presence.cure, name="cure"),
    path(CHARACTER + "chuchotements/", whispers.thread, name="whispers"),
    path(CHARACTER + "chuchotements/envoyer/", whispers.whisper, name="whisper"),
    path(CHARACTER + "chuchotements/lus/", whispers.read, name="read_whispers"),
    path(PARTICIPANT + "porter/", presence.carry, name="carry"),
    path(PARTICIPANT + "abandonner/", presence.abandon, name="abandon"),
    path(PARTICIPANT + "transplaner/", presence.planeswalk, name="planeswalk"),
    path(PARTICIPANT + "revenir/", presence.bring_back, name="bring_back"),
]
