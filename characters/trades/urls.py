from django.urls import path

from characters.trades import views

_OWN = "personnages/<uuid:character_id>/echanges"
_TRADE = "echanges/<uuid:trade_id>"

urlpatterns = [
    path(f"{_OWN}/", views.overview, name="trades"),
    path(f"{_OWN}/proposer/", views.new, name="new_trade"),
    path(f"{_OWN}/reclamer/", views.reclaim, name="reclaim_loan"),
    path(f"{_TRADE}/", views.detail, name="trade"),
    path(f"{_TRADE}/repondre/", views.counter_offer, name="counter_trade"),
    path(f"{_TRADE}/accepter/", views.accept, name="accept_trade"),
    path(f"{_TRADE}/refuser/", views.decline, name="decline_trade"),
    path(f"{_TRADE}/retirer/", views.withdraw, name="withdraw_trade"),
]
