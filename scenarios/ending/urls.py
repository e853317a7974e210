from django.urls import path

from scenarios.ending.chronicle import views as chronicle
from scenarios.ending.closing import views as closing
from scenarios.ending.interlude.views import harvest, mj, occupations, summary, upkeep, xp
from scenarios.ending.owed import views as owed

CAMPAIGN = "campagnes/<uuid:campaign_id>/"
SCENARIO = "scenarios/<uuid:scenario_id>/"
INTERLUDE = "personnages/<uuid:character_id>/intermede/"
OCCUPATION = "occupations/<uuid:occupation_id>/"
PETITION = "requetes/<uuid:petition_id>/"
DEBT = "cartes-dues/<uuid:debt_id>/"

app_name = "ending"
urlpatterns = [
    path(SCENARIO + "terminer/", closing.grid, name="close"),
    path(SCENARIO + "terminer/valider/", closing.confirm, name="confirm"),
    path(INTERLUDE, summary.summary, name="interlude"),
    path(INTERLUDE + "reprendre/", summary.revise, name="revise"),
    path(INTERLUDE + "recolte/", harvest.harvest, name="harvest"),
    path(INTERLUDE + "recolte/valider/", harvest.reap, name="reap"),
    path(INTERLUDE + "train-de-vie/", upkeep.upkeep, name="upkeep"),
    path(INTERLUDE + "train-de-vie/valider/", upkeep.settle, name="settle"),
    path(INTERLUDE + "experience/", xp.experience, name="experience"),
    path(INTERLUDE + "experience/valider/", xp.spend, name="spend"),
    path(INTERLUDE + "occupations/", occupations.choose, name="occupations"),
    path(INTERLUDE + "occupations/commencer/", occupations.begin, name="occupy"),
    path(INTERLUDE + "occupations/terminer/", occupations.rest, name="rest"),
    path(OCCUPATION + "poursuivre/", occupations.pursue, name="pursue"),
    path(OCCUPATION + "abandonner/", occupations.give_up, name="give_up"),
    path(OCCUPATION + "exigences/", mj.terms, name="terms"),
    path(OCCUPATION + "exigences/valider/", mj.demand, name="demand"),
    path(CAMPAIGN + "intermede/", mj.progress, name="progress"),
    path(CAMPAIGN + "intermede/occupations/", mj.add_pastime, name="add_pastime"),
    path("occupations-maison/<uuid:pastime_id>/retirer/", mj.remove_pastime, name="remove_pastime"),
    path(PETITION, mj.petition, name="petition"),
    path(PETITION + "repondre/", mj.answer, name="answer"),
    path(CAMPAIGN + "cartes-dues/", owed.owed, name="owed"),
    path(DEBT, owed.debt, name="debt"),
    path(DEBT + "remettre/", owed.deliver, name="deliver"),
    path(DEBT + "effacer/", owed.waive, name="waive"),
    path(CAMPAIGN + "chronique/", chronicle.timeline, name="chronicle"),
    path(SCENARIO + "chronique/", chronicle.chapter, name="chapter"),
    path(SCENARIO + "chronique/recit/", chronicle.tell, name="tell"),
]
