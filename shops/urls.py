from django.urls import include, path

from shops.box.views import cards, handover, shopping
from shops.proposals.views import starter, stock
from shops.views import list as list_views
from shops.views import manage, trade

app_name = "shops"

_shop = [
    path("", trade.shop, name="shop"),
    path("ouverture/", list_views.toggle, name="toggle"),
    path("corbeille/", list_views.discard, name="discard"),
    path("restauration/", list_views.restore, name="restore"),
    path("enseigne/", manage.settings, name="settings"),
    path("texte/", manage.write, name="write"),
    path("adresse/", manage.address, name="address"),
    path("stock/", manage.add_stock, name="add_stock"),
    path("prix/", manage.scale, name="scale"),
    path("estimations/", manage.keep_estimates, name="keep_estimates"),
    path("reassort/", manage.restock, name="restock"),
    path("export/", manage.export, name="export"),
    path("garnir/", stock.garnish, name="garnish"),
    path("garnir/proposition/", stock.proposal, name="garnish_proposal"),
    path("vente/<uuid:copy_id>/", trade.sell, name="sell"),
]
_stock = [
    path("", trade.article, name="article"),
    path("achat/", trade.buy, name="buy"),
    path("fiche/", manage.line, name="line"),
    path("reglage/", manage.adjust, name="adjust"),
    path("retrait/", manage.remove, name="remove"),
    path("remplacement/", stock.substitute, name="substitute"),
    path("marchandage/", manage.haggle, name="haggle"),
    path("vol/", manage.steal, name="steal"),
]
_barda_sale = [
    path("", trade.barda_sale, name="barda_sale"),
    path("accord/", trade.accept_sale, name="accept_sale"),
    path("abandon/", trade.drop_sale, name="drop_sale"),
]
_box = [
    path("", cards.box, name="box"),
    path("ajout/", cards.add, name="box_add"),
    path("achats/", shopping.shopping, name="shopping"),
    path("export/", cards.export, name="box_export"),
    path("corbeille/", cards.wastebasket, name="box_wastebasket"),
    path("cartes/<uuid:box_card_id>/", cards.card, name="box_card"),
]
urlpatterns = [
    path("campagnes/<uuid:campaign_id>/boutiques/", list_views.shop_list, name="list"),
    path("campagnes/<uuid:campaign_id>/boutiques/nouvelle/", list_views.new, name="new"),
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
