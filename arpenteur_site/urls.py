from django.urls import include, path

from arpenteur_site.backups import views as backups
from arpenteur_site.demo import views as demo
from arpenteur_site.exports import views as exports
from arpenteur_site.markdown import views as markdown
from arpenteur_site.notebook import views as notebook
from arpenteur_site.offline import views as offline
from arpenteur_site.reference import views as reference
from arpenteur_site.search import views as search
from arpenteur_site.takeaway import views as takeaway
from arpenteur_site.views import banners, health, home, manifest, moving, own_cards
from tables.views import errors

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

urlpatterns = [
    # Routes are tried in order, so those that live screens keep asking for come first.
    path("", include("scenarios.play.urls")),
    path("", include("shops.urls")),
    path("", include("characters.urls")),
    path("", home.home, name="home"),
    path("healthz", health.health, name="health"),
    path("campagnes/<uuid:campaign_id>/bandeau/", banners.banners, name="banners"),
    path("campagnes/<uuid:campaign_id>/a-faire/", banners.todo, name="todo"),
    path("campagnes/<uuid:campaign_id>/boite/", own_cards.box, name="campaign_box"),
    path("campagnes/<uuid:campaign_id>/catalogue/", own_cards.catalogue, name="campaign_catalogue"),
    path("campagnes/<uuid:campaign_id>/cartes-saisies/", own_cards.typed_cards, name="campaign_typed"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("hors-ligne/", offline.page, name="offline"),
    path("hors-ligne/plan/", offline.plan, name="offline_plan"),
    path("hors-ligne.js", offline.worker, name="offline_worker"),
    path("demenager/", moving.moving, name="moving"),
    path("regles/", reference.public, name="rules"),
    path("campagnes/<uuid:campaign_id>/regles/", reference.in_campaign, name="campaign_rules"),
    path("administration/sauvegardes/", backups.page, name="backups"),
    path("administration/sauvegardes/nouvelle/", backups.make, name="make_backup"),
    path("administration/sauvegardes/telecharger/", backups.download, name="download_backup"),
    path("campagnes/demonstration/", demo.add, name="demo"),
    path("campagnes/importer/", exports.import_campaign, name="import_campaign"),
    path("campagnes/<uuid:campaign_id>/exporter/", exports.export_campaign, name="export_campaign"),
    path(
        "campagnes/<uuid:campaign_id>/personnages/importer/",
        exports.import_character,
        name="import_character",
    ),
    path("personnages/<uuid:character_id>/exporter/", exports.export_character, name="export_character"),
    path("personnages/<uuid:character_id>/emporter/", takeaway.take_away, name="take_away"),
    path("campagnes/<uuid:campaign_id>/monde/exporter/", markdown.choose, name="export_world"),
    path("campagnes/<uuid:campaign_id>/monde/markdown/", markdown.download, name="world_markdown"),
    path("campagnes/<uuid:campaign_id>/monde/", notebook.notebook, name="notebook"),
    path("campagnes/<uuid:campaign_id>/monde/plan/", notebook.plane, name="plane"),
    path("monde/<uuid:world_entry_id>/", notebook.entry, name="world_entry"),
    path("monde/<uuid:world_entry_id>/contact/", notebook.befriend, name="befriend"),
    path("elements/<uuid:item_id>/relire/", notebook.shown_item, name="shown_item"),
    path("campagnes/<uuid:campaign_id>/chercher/", search.search, name="search"),
    path("campagnes/<uuid:campaign_id>/chercher/noms/", search.names, name="link_names"),
    path("", include("tables.urls")),
    path("", include("cards.urls")),
    path("", include("campaigns.urls")),
    path("", include("voleur.urls")),
    path("", include("world.urls")),
    path("", include("scenarios.prep.urls")),
    path("", include("scenarios.combat.urls")),
    path("", include("scenarios.ending.urls")),
]
