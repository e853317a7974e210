from django.urls import path

from characters.collection.views import barda, browse, decks, giving, recounts, review, tags

_CAMPAIGN = "campagnes/<uuid:campaign_id>"
_CARDS = "personnages/<uuid:character_id>/cartes"
_COPY = "exemplaires/<uuid:copy_id>"
_DECK = "decks/<uuid:deck_id>"
_RECOUNT = "recomptages/<uuid:recount_id>"

urlpatterns = [
    path(f"{_CAMPAIGN}/mes-cartes/", browse.my_cards, name="my_cards"),
    path(f"{_CAMPAIGN}/cartes/", review.review, name="review"),
    path(f"{_CAMPAIGN}/cartes/relier/", review.link, name="link_cards"),
    path(f"{_CARDS}/", browse.cards, name="cards"),
    path(f"{_CARDS}/exporter/", browse.export, name="export_cards"),
    path(f"{_CARDS}/donner/", giving.give, name="give_cards"),
    path(f"{_CARDS}/reprendre/", giving.take_back, name="take_cards"),
    path(f"{_CARDS}/de-cote/", giving.exchange_aside, name="exchange_aside"),
    path(f"{_CARDS}/etiquettes/", tags.grid, name="tags"),
    path(f"{_CARDS}/etiquettes/selection/", tags.tag_many, name="tag_many"),
    path(f"{_CARDS}/etiquettes/ligne/", tags.tag_row, name="tag_row"),
    path(f"{_CARDS}/etiquettes/valider/", tags.validate, name="validate_tags"),
    path(f"{_CARDS}/barda/", barda.page, name="barda"),
    path(f"{_CARDS}/nouveau-deck/", decks.new, name="new_deck"),
    path(f"{_CARDS}/recompter/", recounts.count, name="count_cards"),
    path(f"{_COPY}/", barda.panel, name="copy"),
    path(f"{_COPY}/etiquettes/", barda.tag, name="tag_copy"),
    path(f"{_COPY}/etat/", barda.state, name="copy_state"),
    path(f"{_COPY}/zone/", barda.move, name="move_copy"),
    path(f"{_COPY}/detruire/", barda.destroy, name="destroy_copy"),
    path(f"{_DECK}/", decks.deck, name="deck"),
    path(f"{_DECK}/lire/", decks.read, name="read_deck"),
    path(f"{_DECK}/bonus/", decks.propose_bonuses, name="deck_bonuses"),
    path(f"{_DECK}/ajouter/", decks.move, {"adding": True}, name="deck_add"),
    path(f"{_DECK}/tout-ajouter/", decks.fill, name="deck_fill"),
    path(f"{_DECK}/retirer/", decks.move, {"adding": False}, name="deck_remove"),
    path(f"{_DECK}/terrains/", decks.lands, name="deck_lands"),
    path(f"{_DECK}/renommer/", decks.rename, name="rename_deck"),
    path(f"{_DECK}/supprimer/", decks.delete, name="delete_deck"),
    path(f"{_DECK}/exporter/", browse.export_deck, name="export_deck"),
    path(f"{_RECOUNT}/", recounts.differences, name="recount"),
    path(f"{_RECOUNT}/accepter/", recounts.accept, name="accept_recount"),
    path(f"{_RECOUNT}/ecarter/", recounts.dismiss, name="dismiss_recount"),
]
