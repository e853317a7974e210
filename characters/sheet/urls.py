from django.urls import include, path

from characters.creation import review
from characters.creation import views as creation
from characters.party import subjects
from characters.party import views as party
from characters.sheet import editing
from characters.sheet import views as sheet
from characters.token import views as token

_CAMPAIGN = [
    path("ma-fiche/", sheet.mine, name="mine"),
    path("groupe/", party.party, name="party"),
    path("groupe/nouveau/", creation.create, name="create"),
    path("groupe/jetons/", token.printed, name="tokens"),
    path("groupe/connaissances/", subjects.compare, name="compare"),
    path("groupe/connaissances/sujet/", subjects.edit, name="subject"),
]
_CHARACTER = [
    path("", sheet.sheet, name="sheet"),
    path("calcul/", sheet.working, name="sum"),
    path("legalite/", sheet.legality, name="legality"),
    path("connaissances/", sheet.known, name="knowledge"),
    path("imprimer/", sheet.printed, name="print"),
    path("identite/", creation.identity, name="identity"),
    path("origines/", creation.origins, name="origins"),
    path("points/", creation.points, name="points"),
    path("competences/", creation.skills, name="skills"),
    path("histoire/", creation.story, name="story"),
    path("recapitulatif/", creation.summary, name="summary"),
    path("portrait/", creation.portrait, name="portrait"),
    path("textes/", creation.write, name="write"),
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
    path("attribuer/", editing.give, name="give"),
    path("valeurs/", editing.values, name="values"),
    path("reputation/", editing.reputation, name="reputation"),
    path("mission/", editing.show_mission, name="show_mission"),
    path("etat/", editing.conditions, name="conditions"),
    path("titre/", editing.titles, name="titles"),
    path("competence/", editing.skill, name="skill"),
    path("contact/", editing.contacts, name="contacts"),
]
urlpatterns = [
    path("campagnes/<uuid:campaign_id>/", include(_CAMPAIGN)),
    path("personnages/<uuid:character_id>/", include(_CHARACTER)),
]
