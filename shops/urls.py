from django.urls import include, path

from shops.views import backroom, box, counter, garnish, handover, starter, street

app_name = "shops"

_shop = [
    path("", counter.shop, name="shop"),
    path("ouverture/", street.toggle, name="toggle"),
    path("corbeille/", street.discard, name="discard"),
    path("restauration/", street.restore, name="restore"),
    path("enseigne/", backroom.settings, name="settings"),
    path("texte/", backroom.write, name="write"),
    path("stock/", backroom.add_stock, name="add_stock"),
    path("prix/", backroom.scale, name="scale"),
    path("estimations/", backroom.keep_estimates, name="keep_estimates"),
    path("reassort/", backroom.restock, name="restock"),
    path("export/", backroom.export, name="export"),
    path("garnir/", garnish.garnish, name="garnish"),
    path("garnir/proposition/", garnish.proposal, name="garnish_proposal"),
    path("vente/<uuid:copy_id>/", counter.sell, name="sell"),
]
_stock = [
    path("", counter.article, name="article"),
    path("achat/", counter.buy, name="buy"),
    path("fiche/", backroom.line, name="line"),
    path("reglage/", backroom.adjust, name="adjust"),
    path("retrait/", backroom.remove, name="remove"),
    path("marchandage/", backroom.haggle, name="haggle"),
    path("vol/", backroom.steal, name="steal"),
]
_barda_sale = [
    path("", counter.barda_sale, name="barda_sale"),
    path("accord/", counter.accept_sale, name="accept_sale"),
    path("abandon/", counter.drop_sale, name="drop_sale"),
]
_box = [
    path("", box.box, name="box"),
    path("ajout/", box.add, name="box_add"),
    path("export/", box.export, name="box_export"),
    path("corbeille/", box.wastebasket, name="box_wastebasket"),
    path("cartes/<uuid:box_card_id>/", box.card, name="box_card"),
]
urlpatterns = [
    path("campagnes/<uuid:campaign_id>/boutiques/", street.shop_list, name="list"),
    path("campagnes/<uuid:campaign_id>/boutiques/nouvelle/", street.new, name="new"),
    path("campagnes/<uuid:campaign_id>/remises/", handover.handover, name="handover"),
    path("boutiques/<uuid:shop_id>/", include(_shop)),
    path("rayons/<uuid:stock_id>/", include(_stock)),
    path("ventes-de-barda/<uuid:barda_sale_id>/", include(_barda_sale)),
    path("boite/", include(_box)),
    path("personnages/<uuid:character_id>/deck-de-depart/", starter.starter, name="starter"),
    path(
        "personnages/<uuid:character_id>/deck-de-depart/proposition/",
        starter.proposal,
        name="starter_proposal",
    ),
    path("personnages/<uuid:character_id>/deck-de-depart/bilan/", starter.summary, name="starter_summary"),
]
