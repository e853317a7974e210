from django.urls import include, path

from characters.creation.views import draft, review
from characters.party.views import party, subjects
from characters.presets import views as presets
from characters.sheet.views import sheet, traits, values
from characters.token import views as token
from characters.views import life

_CAMPAIGN = [
    path("en-tete/", life.header, name="header"),
    path("ma-fiche/", sheet.mine, name="mine"),
    path("groupe/", party.party, name="party"),
    path("groupe/nouveau/", draft.create, name="create"),
    path("groupe/tout-prets/", presets.add, name="add_presets"),
    path("ma-fiche/tout-pret/", presets.take, name="take_preset"),
    path("groupe/jetons/", token.printed, name="tokens"),
    path("groupe/connaissances/", subjects.compare, name="compare"),
    path("groupe/connaissances/sujet/", subjects.edit, name="subject"),
]
_CHARACTER = [
    path("", sheet.sheet, name="sheet"),
    path("pv/", life.life, name="life"),
    path("calcul/", sheet.working, name="sum"),
    path("legalite/", sheet.legality, name="legality"),
    path("connaissances/", sheet.known, name="knowledge"),
    path("imprimer/", sheet.printed, name="print"),
    path("identite/", draft.identity, name="identity"),
    path("origines/", draft.origins, name="origins"),
    path("points/", draft.points, name="points"),
    path("competences/", draft.skills, name="skills"),
    path("histoire/", draft.story, name="story"),
    path("recapitulatif/", draft.summary, name="summary"),
    path("portrait/", draft.portrait, name="portrait"),
    path("textes/", draft.write, name="write"),
    path("jeton/", token.card, name="token_card"),
    path("jeton/modifier/", token.editor, name="token"),
    path("jeton/apercu.webp", token.preview, name="token_preview"),
    path("jeton.webp", token.image, {"kind": "webp"}, name="token_image"),
    path("jeton.png", token.image, {"kind": "png"}, name="token_png"),
    path("preparation/", review.preparation, name="checklist"),
    path("proposer/", review.submit, name="submit"),
    path("accepter/", review.accept, name="accept"),
    path("reprendre/", review.send_back, name="send_back"),
    path("abandonner/", review.discard, name="discard"),
    path("retraite/", review.retire, name="retire"),
    path("mort/", review.die, name="die"),
    path("retour/", review.bring_back, name="bring_back"),
    path("joueur/", review.assign, name="assign"),
    path("bonus-malus/", review.boon, name="boons"),
    path("attribuer/", values.give, name="give"),
    path("valeurs/", values.values, name="values"),
    path("reputation/", values.reputation, name="reputation"),
    path("mission/", values.show_mission, name="show_mission"),
    path("etat/", traits.conditions, name="conditions"),
    path("titre/", traits.titles, name="titles"),
    path("competence/", traits.skill, name="skill"),
    path("contact/", traits.contacts, name="contacts"),
]
app_name = "characters"
urlpatterns = [
    path("campagnes/<uuid:campaign_id>/", include(_CAMPAIGN)),
    path("personnages/<uuid:character_id>/", include(_CHARACTER)),
    path("", include("characters.collection.urls")),
    path("", include("characters.trades.urls")),
]
