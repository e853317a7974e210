from django.urls import path

from scenarios.prep.adversaries.views import enemies, library
from scenarios.prep.composing import views as composing
from scenarios.prep.views import cards, files, items, pull_list, scenarios

app_name = "prep"
_CAMPAIGN = "campagnes/<uuid:campaign_id>/scenarios/"
_SCENARIO = "scenarios/<uuid:scenario_id>/"
_ITEM = "elements/<uuid:item_id>/"
_ENEMY = _ITEM + "adversaire/"
_LIBRARY = "campagnes/<uuid:campaign_id>/adversaires/"
_ADVERSARY = "adversaires/<uuid:adversary_id>/"

urlpatterns = [
    path(_CAMPAIGN, scenarios.index, name="list"),
    path(_CAMPAIGN + "nouveau/", scenarios.create, name="create"),
    path(_CAMPAIGN + "importer/", files.load, name="import"),
    path(_SCENARIO, scenarios.workshop, name="scenario"),
    path(_SCENARIO + "texte/", scenarios.text, name="text"),
    path(_SCENARIO + "boutique/", scenarios.shop, name="shop"),
    path(_SCENARIO + "mission/", scenarios.mission, name="mission"),
    path(_SCENARIO + "imprimer/", scenarios.printable, name="print"),
    path(_SCENARIO + "cartes-a-sortir/", pull_list.pull_list, name="pull_list"),
    path(_SCENARIO + "exporter/", files.export, name="export"),
    path(_SCENARIO + "dupliquer/", files.duplicate, name="duplicate"),
    path(_SCENARIO + "supprimer/", scenarios.discard, name="discard"),
    path(_SCENARIO + "restaurer/", scenarios.recover, name="recover"),
    path(_SCENARIO + "ajouter/", items.add, name="add_item"),
    path(_ITEM, items.edit, name="item"),
    path(_ITEM + "texte/", items.text, name="item_text"),
    path(_ITEM + "reglage/", items.setting, name="item_setting"),
    path(_ITEM + "image/", items.picture, name="item_picture"),
    path(_ITEM + "deplacer/", items.move, name="move_item"),
    path(_ITEM + "cartes/", cards.add, name="add_cards"),
    path(_ITEM + "carte/", cards.adjust, name="set_card"),
    path(_ITEM + "supprimer/", items.discard, name="discard_item"),
    path(_ITEM + "restaurer/", items.recover, name="recover_item"),
    path(_ENEMY, enemies.page, name="enemy"),
    path(_ENEMY + "proposer/", enemies.propose, name="propose_enemy"),
    path(_ENEMY + "ligne/", enemies.replace_line, name="enemy_line"),
    path(_ENEMY + "reglages/", enemies.settings, name="enemy_settings"),
    path(_ENEMY + "ranger/", library.shelve, name="shelve_enemy"),
    path(_ENEMY + "reprendre/", library.reuse, name="reuse_enemy"),
    path(_LIBRARY, library.index, name="adversaries"),
    path(_LIBRARY + "nouveau/", library.create, name="create_adversary"),
    path(_ADVERSARY + "supprimer/", library.discard, name="discard_adversary"),
    path(_ADVERSARY + "restaurer/", library.recover, name="recover_adversary"),
    path(_CAMPAIGN + "composer/", composing.compose, name="compose"),
    path(_CAMPAIGN + "introduction/", composing.introduce, name="introduce"),
    path(_SCENARIO + "recomposer/", composing.recompose, name="recompose"),
    path(_SCENARIO + "garder/", composing.keep, name="keep_draft"),
    path(_SCENARIO + "autre-tirage/", composing.redraw, name="redraw"),
]
